; ModuleID = 'ledger.cpp'
source_filename = "ledger.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%"class.std::ios_base::Init" = type { i8 }
%"class.std::basic_ostream" = type { ptr, %"class.std::basic_ios" }
%"class.std::basic_ios" = type { %"class.std::ios_base", ptr, i8, i8, ptr, ptr, ptr, ptr }
%"class.std::ios_base" = type { ptr, i64, i64, i32, i32, i32, ptr, %"struct.std::ios_base::_Words", [8 x %"struct.std::ios_base::_Words"], i32, ptr, %"class.std::locale" }
%"struct.std::ios_base::_Words" = type { ptr, i64 }
%"class.std::locale" = type { ptr }
%"struct.std::piecewise_construct_t" = type { i8 }
%"class.std::tuple.40" = type { %"struct.std::_Tuple_impl.41" }
%"struct.std::_Tuple_impl.41" = type { %"struct.std::_Head_base.42" }
%"struct.std::_Head_base.42" = type { ptr }
%"class.std::tuple.29" = type { i8 }
%class.Bank = type { %"class.std::unordered_map" }
%"class.std::unordered_map" = type { %"class.std::_Hashtable" }
%"class.std::_Hashtable" = type { ptr, i64, %"struct.std::__detail::_Hash_node_base", i64, %"struct.std::__detail::_Prime_rehash_policy", ptr }
%"struct.std::__detail::_Hash_node_base" = type { ptr }
%"struct.std::__detail::_Prime_rehash_policy" = type { float, i64 }
%"class.std::__cxx11::basic_string" = type { %"struct.std::__cxx11::basic_string<char>::_Alloc_hider", i64, %union.anon }
%"struct.std::__cxx11::basic_string<char>::_Alloc_hider" = type { ptr }
%union.anon = type { i64, [8 x i8] }
%"class.std::__cxx11::basic_stringstream" = type { %"class.std::basic_iostream.base", %"class.std::__cxx11::basic_stringbuf", %"class.std::basic_ios" }
%"class.std::basic_iostream.base" = type { %"class.std::basic_istream.base", %"class.std::basic_ostream.base" }
%"class.std::basic_istream.base" = type { ptr, i64 }
%"class.std::basic_ostream.base" = type { ptr }
%"class.std::__cxx11::basic_stringbuf" = type { %"class.std::basic_streambuf", i32, %"class.std::__cxx11::basic_string" }
%"class.std::basic_streambuf" = type { ptr, ptr, ptr, ptr, ptr, ptr, ptr, %"class.std::locale" }
%"class.std::map" = type { %"class.std::_Rb_tree" }
%"class.std::_Rb_tree" = type { %"struct.std::_Rb_tree<long, std::pair<const long, int>, std::_Select1st<std::pair<const long, int>>, std::less<long>>::_Rb_tree_impl" }
%"struct.std::_Rb_tree<long, std::pair<const long, int>, std::_Select1st<std::pair<const long, int>>, std::less<long>>::_Rb_tree_impl" = type { [8 x i8], %"struct.std::_Rb_tree_header" }
%"struct.std::_Rb_tree_header" = type { %"struct.std::_Rb_tree_node_base", i64 }
%"struct.std::_Rb_tree_node_base" = type { i32, ptr, ptr, ptr }
%"class.std::vector" = type { %"struct.std::_Vector_base" }
%"struct.std::_Vector_base" = type { %"struct.std::_Vector_base<std::pair<long, std::__cxx11::basic_string<char>>, std::allocator<std::pair<long, std::__cxx11::basic_string<char>>>>::_Vector_impl" }
%"struct.std::_Vector_base<std::pair<long, std::__cxx11::basic_string<char>>, std::allocator<std::pair<long, std::__cxx11::basic_string<char>>>>::_Vector_impl" = type { %"struct.std::_Vector_base<std::pair<long, std::__cxx11::basic_string<char>>, std::allocator<std::pair<long, std::__cxx11::basic_string<char>>>>::_Vector_impl_data" }
%"struct.std::_Vector_base<std::pair<long, std::__cxx11::basic_string<char>>, std::allocator<std::pair<long, std::__cxx11::basic_string<char>>>>::_Vector_impl_data" = type { ptr, ptr, ptr }
%"class.std::reverse_iterator" = type { %"class.__gnu_cxx::__normal_iterator" }
%"class.__gnu_cxx::__normal_iterator" = type { ptr }
%"struct.std::_Hashtable<std::__cxx11::basic_string<char>, std::pair<const std::__cxx11::basic_string<char>, std::unique_ptr<Account>>, std::allocator<std::pair<const std::__cxx11::basic_string<char>, std::unique_ptr<Account>>>, std::__detail::_Select1st, std::equal_to<std::__cxx11::basic_string<char>>, std::hash<string>, std::__detail::_Mod_range_hashing, std::__detail::_Default_ranged_hash, std::__detail::_Prime_rehash_policy, std::__detail::_Hashtable_traits<true, false, true>>::_Scoped_node" = type { ptr, ptr }
%"class.std::tuple.26" = type { %"struct.std::_Tuple_impl.27" }
%"struct.std::_Tuple_impl.27" = type { %"struct.std::_Head_base.28" }
%"struct.std::_Head_base.28" = type { ptr }
%"struct.std::pair" = type { i64, %"class.std::__cxx11::basic_string" }
%"struct.__gnu_cxx::__ops::_Iter_less_iter" = type { i8 }
%"struct.__gnu_cxx::__ops::_Iter_less_val" = type { i8 }

$_ZN4Bank8transferERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEES7_l = comdat any

$_ZNK4Bank7rankingB5cxx11Ev = comdat any

$_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EED2Ev = comdat any

$_ZNSt3mapIliSt4lessIlESaISt4pairIKliEEED2Ev = comdat any

$_ZN7AccountD2Ev = comdat any

$_ZN13CreditAccountD0Ev = comdat any

$_ZNK13CreditAccount5floorEv = comdat any

$_ZN7AccountD0Ev = comdat any

$_ZNK7Account5floorEv = comdat any

$__clang_call_terminate = comdat any

$_ZNSt8__detail9_Map_baseINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS6_St10unique_ptrI7AccountSt14default_deleteISA_EEESaISE_ENS_10_Select1stESt8equal_toIS6_ESt4hashIS6_ENS_18_Mod_range_hashingENS_20_Default_ranged_hashENS_20_Prime_rehash_policyENS_17_Hashtable_traitsILb1ELb0ELb1EEELb1EEixERS8_ = comdat any

$_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE21_M_insert_unique_nodeEmmPNSF_10_Hash_nodeISD_Lb1EEEm = comdat any

$_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE12_Scoped_nodeD2Ev = comdat any

$_ZNSt8__detail16_Hashtable_allocISaINS_10_Hash_nodeISt4pairIKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt10unique_ptrI7AccountSt14default_deleteISB_EEELb1EEEEE16_M_allocate_nodeIJRKSt21piecewise_construct_tSt5tupleIJRS9_EESN_IJEEEEEPSG_DpOT_ = comdat any

$_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE13_M_rehash_auxEmSt17integral_constantIbLb1EE = comdat any

$_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE4findERS7_ = comdat any

$_ZN9OverdrawnD0Ev = comdat any

$_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE17_M_realloc_insertIJRlRKS6_EEEvN9__gnu_cxx17__normal_iteratorIPS7_S9_EEDpOT_ = comdat any

$_ZSt16__introsort_loopISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElNS1_5__ops15_Iter_less_iterEEvT_SJ_T0_T1_ = comdat any

$_ZSt13__heap_selectISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_T0_ = comdat any

$_ZSt11__make_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_RT0_ = comdat any

$_ZSt10__pop_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_RT0_ = comdat any

$_ZSt13__adjust_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElSA_NS1_5__ops15_Iter_less_iterEEvT_T0_SK_T1_T2_ = comdat any

$_ZSt11__push_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElSA_NS1_5__ops14_Iter_less_valEEvT_T0_SK_T1_RT2_ = comdat any

$_ZSt22__move_median_to_firstISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_SJ_T0_ = comdat any

$_ZSt21__unguarded_partitionISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEET_SJ_SJ_SJ_T0_ = comdat any

$_ZSt16__insertion_sortISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_T0_ = comdat any

$_ZSt25__unguarded_linear_insertISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops14_Val_less_iterEEvT_T0_ = comdat any

$_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE8_M_eraseEPSt13_Rb_tree_nodeIS2_E = comdat any

$_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEED2Ev = comdat any

$_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE22_M_emplace_hint_uniqueIJRKSt21piecewise_construct_tSt5tupleIJRS1_EESD_IJEEEEESt17_Rb_tree_iteratorIS2_ESt23_Rb_tree_const_iteratorIS2_EDpOT_ = comdat any

$_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE29_M_get_insert_hint_unique_posESt23_Rb_tree_const_iteratorIS2_ERS1_ = comdat any

$_ZTI9Overdrawn = comdat any

$_ZTS9Overdrawn = comdat any

$_ZTV13CreditAccount = comdat any

$_ZTI13CreditAccount = comdat any

$_ZTS13CreditAccount = comdat any

$_ZTI7Account = comdat any

$_ZTS7Account = comdat any

$_ZTV7Account = comdat any

$_ZSt19piecewise_construct = comdat any

$_ZZNSt8__detail18__to_chars_10_implIjEEvPcjT_E8__digits = comdat any

$_ZTV9Overdrawn = comdat any

@_ZStL8__ioinit = internal global %"class.std::ios_base::Init" zeroinitializer, align 1
@__dso_handle = external hidden global i8
@_ZTI9Overdrawn = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS9Overdrawn, ptr @_ZTISt13runtime_error }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS9Overdrawn = linkonce_odr dso_local constant [11 x i8] c"9Overdrawn\00", comdat, align 1
@_ZTISt13runtime_error = external constant ptr
@_ZTISt12out_of_range = external constant ptr
@.str = private unnamed_addr constant [27 x i8] c"total == 5000L * customers\00", align 1
@_ZSt4cout = external global %"class.std::basic_ostream", align 8
@.str.1 = private unnamed_addr constant [11 x i8] c"shortfall \00", align 1
@.str.2 = private unnamed_addr constant [13 x i8] c", strangers \00", align 1
@.str.3 = private unnamed_addr constant [9 x i8] c", sizes \00", align 1
@.str.4 = private unnamed_addr constant [9 x i8] c"leaders \00", align 1
@_ZL12random_state = internal unnamed_addr global i64 0, align 8
@_ZTV13CreditAccount = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTI13CreditAccount, ptr @_ZN7AccountD2Ev, ptr @_ZN13CreditAccountD0Ev, ptr @_ZNK13CreditAccount5floorEv] }, comdat, align 8
@_ZTI13CreditAccount = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS13CreditAccount, ptr @_ZTI7Account }, comdat, align 8
@_ZTS13CreditAccount = linkonce_odr dso_local constant [16 x i8] c"13CreditAccount\00", comdat, align 1
@_ZTI7Account = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS7Account }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS7Account = linkonce_odr dso_local constant [9 x i8] c"7Account\00", comdat, align 1
@_ZTV7Account = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTI7Account, ptr @_ZN7AccountD2Ev, ptr @_ZN7AccountD0Ev, ptr @_ZNK7Account5floorEv] }, comdat, align 8
@_ZSt19piecewise_construct = linkonce_odr dso_local constant %"struct.std::piecewise_construct_t" zeroinitializer, comdat, align 1
@.str.5 = private unnamed_addr constant [10 x i8] c"customer-\00", align 1
@_ZZNSt8__detail18__to_chars_10_implIjEEvPcjT_E8__digits = linkonce_odr dso_local local_unnamed_addr constant [201 x i8] c"00010203040506070809101112131415161718192021222324252627282930313233343536373839404142434445464748495051525354555657585960616263646566676869707172737475767778798081828384858687888990919293949596979899\00", comdat, align 1
@.str.8 = private unnamed_addr constant [18 x i8] c"unordered_map::at\00", align 1
@.str.9 = private unnamed_addr constant [10 x i8] c"overdrawn\00", align 1
@_ZTV9Overdrawn = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTI9Overdrawn, ptr @_ZNSt13runtime_errorD2Ev, ptr @_ZN9OverdrawnD0Ev, ptr @_ZNKSt13runtime_error4whatEv] }, comdat, align 8
@.str.10 = private unnamed_addr constant [26 x i8] c"vector::_M_realloc_insert\00", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.11 = private unnamed_addr constant [18 x i8] c"check failed: %s\0A\00", align 1
@_ZTTNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEE = external unnamed_addr constant [10 x ptr], align 8
@_ZTVNSt7__cxx1115basic_stringbufIcSt11char_traitsIcESaIcEEE = external unnamed_addr constant { [16 x ptr] }, align 8
@_ZTVSt15basic_streambufIcSt11char_traitsIcEE = external unnamed_addr constant { [16 x ptr] }, align 8
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_GLOBAL__sub_I_ledger.cpp, ptr null }]

declare void @_ZNSt8ios_base4InitC1Ev(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #0

; Function Attrs: nounwind
declare void @_ZNSt8ios_base4InitD1Ev(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #1

; Function Attrs: nofree nounwind
declare i32 @__cxa_atexit(ptr, ptr, ptr) local_unnamed_addr #2

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main(i32 noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 personality ptr @__gxx_personality_v0 {
  %3 = alloca i8, align 4
  %4 = alloca %"class.std::tuple.40", align 8
  %5 = alloca %"class.std::tuple.29", align 1
  %6 = alloca i8, align 4
  %7 = alloca i8, align 4
  %8 = alloca i8, align 4
  %9 = alloca %class.Bank, align 8
  %10 = alloca %"class.std::__cxx11::basic_string", align 8
  %11 = alloca %"class.std::__cxx11::basic_stringstream", align 8
  %12 = alloca %"class.std::__cxx11::basic_string", align 8
  %13 = alloca %"class.std::__cxx11::basic_string", align 8
  %14 = alloca %"class.std::map", align 8
  %15 = alloca i64, align 8
  %16 = alloca %"class.std::__cxx11::basic_string", align 8
  %17 = alloca %"class.std::__cxx11::basic_string", align 8
  %18 = alloca %"class.std::vector", align 8
  %19 = alloca %"class.std::vector", align 8
  %20 = icmp sgt i32 %0, 1
  br i1 %20, label %22, label %21

21:                                               ; preds = %2
  store i64 1, ptr @_ZL12random_state, align 8, !tbaa !10
  br label %32

22:                                               ; preds = %2
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %24 = load ptr, ptr %23, align 8, !tbaa !12
  %25 = tail call i64 @strtoull(ptr noundef captures(none) %24, ptr noundef null, i32 noundef 10) #31
  store i64 %25, ptr @_ZL12random_state, align 8, !tbaa !10
  %26 = icmp eq i32 %0, 2
  br i1 %26, label %32, label %27

27:                                               ; preds = %22
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %29 = load ptr, ptr %28, align 8, !tbaa !12
  %30 = tail call i64 @strtol(ptr noundef nonnull captures(none) %29, ptr noundef null, i32 noundef 10) #31
  %31 = trunc i64 %30 to i32
  br label %32

32:                                               ; preds = %21, %22, %27
  %33 = phi i32 [ %31, %27 ], [ 120000, %22 ], [ 120000, %21 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #31
  %34 = getelementptr inbounds nuw i8, ptr %9, i64 48
  store ptr %34, ptr %9, align 8, !tbaa !15
  %35 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 1, ptr %35, align 8, !tbaa !23
  %36 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %37 = getelementptr inbounds nuw i8, ptr %9, i64 32
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %36, i8 0, i64 16, i1 false)
  store float 1.000000e+00, ptr %37, align 8, !tbaa !24
  %38 = getelementptr inbounds nuw i8, ptr %9, i64 40
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %38, i8 0, i64 16, i1 false)
  %39 = getelementptr inbounds nuw i8, ptr %10, i64 16
  br label %49

40:                                               ; preds = %78
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #31
  invoke void @_ZNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEC1Ev(ptr noundef nonnull align 8 dereferenceable(128) %11)
          to label %41 unwind label %106

41:                                               ; preds = %40
  %42 = icmp sgt i32 %33, 0
  br i1 %42, label %43, label %94

43:                                               ; preds = %41
  %44 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %45 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %46 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %47 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %48 = getelementptr inbounds nuw i8, ptr %12, i64 16
  br label %108

49:                                               ; preds = %32, %78
  %50 = phi i32 [ 0, %32 ], [ %79, %78 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #31
  invoke fastcc void @"_ZZ4mainENK3$_0clB5cxx11Ej"(ptr dead_on_unwind writable sret(%"class.std::__cxx11::basic_string") align 8 %10, i32 noundef %50)
          to label %51 unwind label %81

51:                                               ; preds = %49
  %52 = invoke noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i64 noundef 16) #32
          to label %53 unwind label %83

53:                                               ; preds = %51
  %54 = trunc nuw nsw i32 %50 to i16
  %55 = urem i16 %54, 3
  %56 = icmp eq i16 %55, 0
  %57 = select i1 %56, ptr getelementptr inbounds nuw inrange(-16, 24) (i8, ptr @_ZTV13CreditAccount, i64 16), ptr getelementptr inbounds nuw inrange(-16, 24) (i8, ptr @_ZTV7Account, i64 16)
  %58 = getelementptr inbounds nuw i8, ptr %52, i64 8
  store i64 5000, ptr %58, align 8, !tbaa !25, !noalias !27
  store ptr %57, ptr %52, align 8, !tbaa !28, !noalias !27
  %59 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt8__detail9_Map_baseINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS6_St10unique_ptrI7AccountSt14default_deleteISA_EEESaISE_ENS_10_Select1stESt8equal_toIS6_ESt4hashIS6_ENS_18_Mod_range_hashingENS_20_Default_ranged_hashENS_20_Prime_rehash_policyENS_17_Hashtable_traitsILb1ELb0ELb1EEELb1EEixERS8_(ptr noundef nonnull align 8 dereferenceable(56) %9, ptr noundef nonnull align 8 dereferenceable(32) %10)
          to label %60 unwind label %67

60:                                               ; preds = %53
  %61 = load ptr, ptr %59, align 8, !tbaa !30
  store ptr %52, ptr %59, align 8, !tbaa !30
  %62 = icmp eq ptr %61, null
  br i1 %62, label %72, label %63

63:                                               ; preds = %60
  %64 = load ptr, ptr %61, align 8, !tbaa !28
  %65 = getelementptr inbounds nuw i8, ptr %64, i64 8
  %66 = load ptr, ptr %65, align 8
  call void %66(ptr noundef nonnull align 8 dereferenceable(16) %61) #31
  br label %72

67:                                               ; preds = %53
  %68 = landingpad { ptr, i32 }
          cleanup
  %69 = load ptr, ptr %52, align 8, !tbaa !28
  %70 = getelementptr inbounds nuw i8, ptr %69, i64 8
  %71 = load ptr, ptr %70, align 8
  call void %71(ptr noundef nonnull align 8 dereferenceable(16) %52) #31
  br label %85

72:                                               ; preds = %63, %60
  %73 = load ptr, ptr %10, align 8, !tbaa !32
  %74 = icmp eq ptr %73, %39
  br i1 %74, label %78, label %75

75:                                               ; preds = %72
  %76 = load i64, ptr %39, align 8, !tbaa !35
  %77 = add i64 %76, 1
  call void @_ZdlPvm(ptr noundef %73, i64 noundef %77) #33
  br label %78

78:                                               ; preds = %72, %75
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #31
  %79 = add nuw nsw i32 %50, 1
  %80 = icmp eq i32 %79, 2000
  br i1 %80, label %40, label %49, !llvm.loop !36

81:                                               ; preds = %49
  %82 = landingpad { ptr, i32 }
          cleanup
  br label %92

83:                                               ; preds = %51
  %84 = landingpad { ptr, i32 }
          cleanup
  br label %85

85:                                               ; preds = %67, %83
  %86 = phi { ptr, i32 } [ %84, %83 ], [ %68, %67 ]
  %87 = load ptr, ptr %10, align 8, !tbaa !32
  %88 = icmp eq ptr %87, %39
  br i1 %88, label %92, label %89

89:                                               ; preds = %85
  %90 = load i64, ptr %39, align 8, !tbaa !35
  %91 = add i64 %90, 1
  call void @_ZdlPvm(ptr noundef %87, i64 noundef %91) #33
  br label %92

92:                                               ; preds = %89, %85, %81
  %93 = phi { ptr, i32 } [ %82, %81 ], [ %86, %85 ], [ %86, %89 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #31
  br label %605

94:                                               ; preds = %191, %41
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #31
  %95 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i32 0, ptr %95, align 8, !tbaa !38
  %96 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store ptr null, ptr %96, align 8, !tbaa !43
  %97 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store ptr %95, ptr %97, align 8, !tbaa !44
  %98 = getelementptr inbounds nuw i8, ptr %14, i64 32
  store ptr %95, ptr %98, align 8, !tbaa !45
  %99 = getelementptr inbounds nuw i8, ptr %14, i64 40
  store i64 0, ptr %99, align 8, !tbaa !46
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #31
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #31
  %100 = getelementptr inbounds nuw i8, ptr %16, i64 16
  store ptr %100, ptr %16, align 8, !tbaa !47
  %101 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store i64 0, ptr %101, align 8, !tbaa !48
  store i8 0, ptr %100, align 8, !tbaa !35
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #31
  %102 = getelementptr inbounds nuw i8, ptr %17, i64 16
  store ptr %102, ptr %17, align 8, !tbaa !47
  %103 = getelementptr inbounds nuw i8, ptr %17, i64 8
  store i64 0, ptr %103, align 8, !tbaa !48
  store i8 0, ptr %102, align 8, !tbaa !35
  %104 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %105 = getelementptr inbounds nuw i8, ptr %18, i64 16
  br label %337

106:                                              ; preds = %40
  %107 = landingpad { ptr, i32 }
          cleanup
  br label %603

108:                                              ; preds = %43, %191
  %109 = phi i32 [ 0, %43 ], [ %192, %191 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #31
  %110 = load i64, ptr @_ZL12random_state, align 8, !tbaa !10
  %111 = mul i64 %110, 6364136223846793005
  %112 = add i64 %111, 1442695040888963407
  store i64 %112, ptr @_ZL12random_state, align 8, !tbaa !10
  %113 = lshr i64 %112, 32
  %114 = mul nuw nsw i64 %113, 2005
  %115 = lshr i64 %114, 32
  %116 = trunc nuw nsw i64 %115 to i32
  invoke fastcc void @"_ZZ4mainENK3$_0clB5cxx11Ej"(ptr dead_on_unwind writable sret(%"class.std::__cxx11::basic_string") align 8 %12, i32 noundef %116)
          to label %117 unwind label %194

117:                                              ; preds = %108
  %118 = load ptr, ptr %12, align 8, !tbaa !32
  %119 = load i64, ptr %45, align 8, !tbaa !48
  %120 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %44, ptr noundef %118, i64 noundef %119)
          to label %121 unwind label %196

121:                                              ; preds = %117
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  store i8 32, ptr %8, align 4, !tbaa !35
  %122 = load ptr, ptr %120, align 8, !tbaa !28
  %123 = getelementptr i8, ptr %122, i64 -24
  %124 = load i64, ptr %123, align 8
  %125 = getelementptr inbounds i8, ptr %120, i64 %124
  %126 = getelementptr inbounds nuw i8, ptr %125, i64 16
  %127 = load i64, ptr %126, align 8, !tbaa !49
  %128 = icmp eq i64 %127, 0
  br i1 %128, label %131, label %129

129:                                              ; preds = %121
  %130 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %120, ptr noundef nonnull %8, i64 noundef 1)
          to label %133 unwind label %196

131:                                              ; preds = %121
  %132 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo3putEc(ptr noundef nonnull align 8 dereferenceable(8) %120, i8 noundef 32)
          to label %133 unwind label %196

133:                                              ; preds = %131, %129
  %134 = phi ptr [ %130, %129 ], [ %120, %131 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #31
  %135 = load i64, ptr @_ZL12random_state, align 8, !tbaa !10
  %136 = mul i64 %135, 6364136223846793005
  %137 = add i64 %136, 1442695040888963407
  store i64 %137, ptr @_ZL12random_state, align 8, !tbaa !10
  %138 = lshr i64 %137, 32
  %139 = mul nuw nsw i64 %138, 2000
  %140 = lshr i64 %139, 32
  %141 = trunc nuw nsw i64 %140 to i32
  invoke fastcc void @"_ZZ4mainENK3$_0clB5cxx11Ej"(ptr dead_on_unwind writable sret(%"class.std::__cxx11::basic_string") align 8 %13, i32 noundef %141)
          to label %142 unwind label %198

142:                                              ; preds = %133
  %143 = load ptr, ptr %13, align 8, !tbaa !32
  %144 = load i64, ptr %46, align 8, !tbaa !48
  %145 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %134, ptr noundef %143, i64 noundef %144)
          to label %146 unwind label %200

146:                                              ; preds = %142
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store i8 32, ptr %7, align 4, !tbaa !35
  %147 = load ptr, ptr %145, align 8, !tbaa !28
  %148 = getelementptr i8, ptr %147, i64 -24
  %149 = load i64, ptr %148, align 8
  %150 = getelementptr inbounds i8, ptr %145, i64 %149
  %151 = getelementptr inbounds nuw i8, ptr %150, i64 16
  %152 = load i64, ptr %151, align 8, !tbaa !49
  %153 = icmp eq i64 %152, 0
  br i1 %153, label %156, label %154

154:                                              ; preds = %146
  %155 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %145, ptr noundef nonnull %7, i64 noundef 1)
          to label %158 unwind label %200

156:                                              ; preds = %146
  %157 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo3putEc(ptr noundef nonnull align 8 dereferenceable(8) %145, i8 noundef 32)
          to label %158 unwind label %200

158:                                              ; preds = %156, %154
  %159 = phi ptr [ %155, %154 ], [ %145, %156 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  %160 = load i64, ptr @_ZL12random_state, align 8, !tbaa !10
  %161 = mul i64 %160, 6364136223846793005
  %162 = add i64 %161, 1442695040888963407
  store i64 %162, ptr @_ZL12random_state, align 8, !tbaa !10
  %163 = lshr i64 %162, 32
  %164 = mul nuw nsw i64 %163, 700
  %165 = lshr i64 %164, 32
  %166 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo9_M_insertImEERSoT_(ptr noundef nonnull align 8 dereferenceable(8) %159, i64 noundef %165)
          to label %167 unwind label %200

167:                                              ; preds = %158
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  store i8 10, ptr %6, align 4, !tbaa !35
  %168 = load ptr, ptr %166, align 8, !tbaa !28
  %169 = getelementptr i8, ptr %168, i64 -24
  %170 = load i64, ptr %169, align 8
  %171 = getelementptr inbounds i8, ptr %166, i64 %170
  %172 = getelementptr inbounds nuw i8, ptr %171, i64 16
  %173 = load i64, ptr %172, align 8, !tbaa !49
  %174 = icmp eq i64 %173, 0
  br i1 %174, label %177, label %175

175:                                              ; preds = %167
  %176 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %166, ptr noundef nonnull %6, i64 noundef 1)
          to label %179 unwind label %200

177:                                              ; preds = %167
  %178 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo3putEc(ptr noundef nonnull align 8 dereferenceable(8) %166, i8 noundef 10)
          to label %179 unwind label %200

179:                                              ; preds = %175, %177
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  %180 = load ptr, ptr %13, align 8, !tbaa !32
  %181 = icmp eq ptr %180, %47
  br i1 %181, label %185, label %182

182:                                              ; preds = %179
  %183 = load i64, ptr %47, align 8, !tbaa !35
  %184 = add i64 %183, 1
  call void @_ZdlPvm(ptr noundef %180, i64 noundef %184) #33
  br label %185

185:                                              ; preds = %179, %182
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #31
  %186 = load ptr, ptr %12, align 8, !tbaa !32
  %187 = icmp eq ptr %186, %48
  br i1 %187, label %191, label %188

188:                                              ; preds = %185
  %189 = load i64, ptr %48, align 8, !tbaa !35
  %190 = add i64 %189, 1
  call void @_ZdlPvm(ptr noundef %186, i64 noundef %190) #33
  br label %191

191:                                              ; preds = %185, %188
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #31
  %192 = add nuw nsw i32 %109, 1
  %193 = icmp eq i32 %192, %33
  br i1 %193, label %94, label %108, !llvm.loop !58

194:                                              ; preds = %108
  %195 = landingpad { ptr, i32 }
          cleanup
  br label %216

196:                                              ; preds = %131, %129, %117
  %197 = landingpad { ptr, i32 }
          cleanup
  br label %209

198:                                              ; preds = %133
  %199 = landingpad { ptr, i32 }
          cleanup
  br label %207

200:                                              ; preds = %177, %175, %158, %156, %154, %142
  %201 = landingpad { ptr, i32 }
          cleanup
  %202 = load ptr, ptr %13, align 8, !tbaa !32
  %203 = icmp eq ptr %202, %47
  br i1 %203, label %207, label %204

204:                                              ; preds = %200
  %205 = load i64, ptr %47, align 8, !tbaa !35
  %206 = add i64 %205, 1
  call void @_ZdlPvm(ptr noundef %202, i64 noundef %206) #33
  br label %207

207:                                              ; preds = %204, %200, %198
  %208 = phi { ptr, i32 } [ %199, %198 ], [ %201, %200 ], [ %201, %204 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #31
  br label %209

209:                                              ; preds = %207, %196
  %210 = phi { ptr, i32 } [ %208, %207 ], [ %197, %196 ]
  %211 = load ptr, ptr %12, align 8, !tbaa !32
  %212 = icmp eq ptr %211, %48
  br i1 %212, label %216, label %213

213:                                              ; preds = %209
  %214 = load i64, ptr %48, align 8, !tbaa !35
  %215 = add i64 %214, 1
  call void @_ZdlPvm(ptr noundef %211, i64 noundef %215) #33
  br label %216

216:                                              ; preds = %213, %209, %194
  %217 = phi { ptr, i32 } [ %195, %194 ], [ %210, %209 ], [ %210, %213 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #31
  br label %601

218:                                              ; preds = %337, %298
  %219 = phi i64 [ %301, %298 ], [ %338, %337 ]
  %220 = phi i64 [ %299, %298 ], [ %340, %337 ]
  %221 = phi i64 [ %300, %298 ], [ %341, %337 ]
  %222 = invoke noundef nonnull align 8 dereferenceable(16) ptr @_ZStrsIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_RNSt7__cxx1112basic_stringIS4_S5_T1_EE(ptr noundef nonnull align 8 dereferenceable(16) %11, ptr noundef nonnull align 8 dereferenceable(32) %16)
          to label %223 unwind label %249

223:                                              ; preds = %218
  %224 = invoke noundef nonnull align 8 dereferenceable(16) ptr @_ZStrsIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_RNSt7__cxx1112basic_stringIS4_S5_T1_EE(ptr noundef nonnull align 8 dereferenceable(16) %222, ptr noundef nonnull align 8 dereferenceable(32) %17)
          to label %225 unwind label %249

225:                                              ; preds = %223
  %226 = invoke noundef nonnull align 8 dereferenceable(16) ptr @_ZNSi10_M_extractIlEERSiRT_(ptr noundef nonnull align 8 dereferenceable(16) %224, ptr noundef nonnull align 8 dereferenceable(8) %15)
          to label %227 unwind label %249

227:                                              ; preds = %225
  %228 = load ptr, ptr %226, align 8, !tbaa !28
  %229 = getelementptr i8, ptr %228, i64 -24
  %230 = load i64, ptr %229, align 8
  %231 = getelementptr inbounds i8, ptr %226, i64 %230
  %232 = getelementptr inbounds nuw i8, ptr %231, i64 32
  %233 = load i32, ptr %232, align 8, !tbaa !59
  %234 = and i32 %233, 5
  %235 = icmp eq i32 %234, 0
  br i1 %235, label %251, label %236

236:                                              ; preds = %227
  %237 = load ptr, ptr %17, align 8, !tbaa !32
  %238 = icmp eq ptr %237, %102
  br i1 %238, label %242, label %239

239:                                              ; preds = %236
  %240 = load i64, ptr %102, align 8, !tbaa !35
  %241 = add i64 %240, 1
  call void @_ZdlPvm(ptr noundef %237, i64 noundef %241) #33
  br label %242

242:                                              ; preds = %236, %239
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #31
  %243 = load ptr, ptr %16, align 8, !tbaa !32
  %244 = icmp eq ptr %243, %100
  br i1 %244, label %248, label %245

245:                                              ; preds = %242
  %246 = load i64, ptr %100, align 8, !tbaa !35
  %247 = add i64 %246, 1
  call void @_ZdlPvm(ptr noundef %243, i64 noundef %247) #33
  br label %248

248:                                              ; preds = %242, %245
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #31
  call void @llvm.lifetime.start.p0(ptr nonnull %19) #31
  invoke void @_ZNK4Bank7rankingB5cxx11Ev(ptr dead_on_unwind nonnull writable sret(%"class.std::vector") align 8 %19, ptr noundef nonnull align 8 dereferenceable(56) %9)
          to label %369 unwind label %434

249:                                              ; preds = %225, %223, %218
  %250 = landingpad { ptr, i32 }
          cleanup
  br label %355

251:                                              ; preds = %227
  %252 = load i64, ptr %15, align 8, !tbaa !10
  invoke void @_ZN4Bank8transferERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEES7_l(ptr noundef nonnull align 8 dereferenceable(56) %9, ptr noundef nonnull align 8 dereferenceable(32) %16, ptr noundef nonnull align 8 dereferenceable(32) %17, i64 noundef %252)
          to label %253 unwind label %286

253:                                              ; preds = %251
  %254 = load ptr, ptr %96, align 8, !tbaa !43
  %255 = icmp eq ptr %254, null
  br i1 %255, label %276, label %256

256:                                              ; preds = %253
  %257 = load i64, ptr %15, align 8, !tbaa !10
  br label %258

258:                                              ; preds = %258, %256
  %259 = phi ptr [ %254, %256 ], [ %267, %258 ]
  %260 = phi ptr [ %95, %256 ], [ %264, %258 ]
  %261 = getelementptr inbounds nuw i8, ptr %259, i64 32
  %262 = load i64, ptr %261, align 8, !tbaa !10
  %263 = icmp slt i64 %262, %257
  %264 = select i1 %263, ptr %260, ptr %259
  %265 = select i1 %263, i64 24, i64 16
  %266 = getelementptr inbounds nuw i8, ptr %259, i64 %265
  %267 = load ptr, ptr %266, align 8, !tbaa !60
  %268 = icmp eq ptr %267, null
  br i1 %268, label %269, label %258, !llvm.loop !61

269:                                              ; preds = %258
  %270 = icmp eq ptr %264, %95
  br i1 %270, label %276, label %271

271:                                              ; preds = %269
  %272 = select i1 %263, ptr %260, ptr %259
  %273 = getelementptr inbounds nuw i8, ptr %272, i64 32
  %274 = load i64, ptr %273, align 8, !tbaa !10
  %275 = icmp slt i64 %257, %274
  br i1 %275, label %276, label %281

276:                                              ; preds = %271, %269, %253
  %277 = phi ptr [ %264, %271 ], [ %264, %269 ], [ %95, %253 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #31
  store ptr %15, ptr %4, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #31
  %278 = invoke i64 @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE22_M_emplace_hint_uniqueIJRKSt21piecewise_construct_tSt5tupleIJRS1_EESD_IJEEEEESt17_Rb_tree_iteratorIS2_ESt23_Rb_tree_const_iteratorIS2_EDpOT_(ptr noundef nonnull align 8 dereferenceable(48) %14, ptr %277, ptr noundef nonnull align 1 dereferenceable(1) @_ZSt19piecewise_construct, ptr noundef nonnull align 8 dereferenceable(8) %4, ptr noundef nonnull align 1 dereferenceable(1) %5)
          to label %279 unwind label %286

279:                                              ; preds = %276
  %280 = inttoptr i64 %278 to ptr
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #31
  br label %281

281:                                              ; preds = %279, %271
  %282 = phi ptr [ %280, %279 ], [ %264, %271 ]
  %283 = getelementptr inbounds nuw i8, ptr %282, i64 40
  %284 = load i32, ptr %283, align 4, !tbaa !6
  %285 = add nsw i32 %284, 1
  store i32 %285, ptr %283, align 4, !tbaa !6
  br label %298

286:                                              ; preds = %276, %251
  %287 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI9Overdrawn
          catch ptr @_ZTISt12out_of_range
  %288 = extractvalue { ptr, i32 } %287, 0
  %289 = extractvalue { ptr, i32 } %287, 1
  %290 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI9Overdrawn) #31
  %291 = icmp eq i32 %289, %290
  br i1 %291, label %292, label %342

292:                                              ; preds = %286
  %293 = call ptr @__cxa_begin_catch(ptr %288) #31
  %294 = getelementptr inbounds nuw i8, ptr %293, i64 16
  %295 = load i64, ptr %294, align 8, !tbaa !64
  invoke void @__cxa_end_catch()
          to label %296 unwind label %351

296:                                              ; preds = %292
  %297 = add nsw i64 %295, %221
  br label %298

298:                                              ; preds = %296, %347, %281
  %299 = phi i64 [ %220, %281 ], [ %220, %296 ], [ %348, %347 ]
  %300 = phi i64 [ %221, %281 ], [ %297, %296 ], [ %221, %347 ]
  %301 = add nuw nsw i64 %219, 1
  %302 = urem i64 %301, 1000
  %303 = icmp eq i64 %302, 0
  br i1 %303, label %304, label %218, !llvm.loop !69

304:                                              ; preds = %298
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #31
  invoke void @_ZNK4Bank7rankingB5cxx11Ev(ptr dead_on_unwind nonnull writable sret(%"class.std::vector") align 8 %18, ptr noundef nonnull align 8 dereferenceable(56) %9)
          to label %305 unwind label %353

305:                                              ; preds = %304
  %306 = load ptr, ptr %18, align 8, !tbaa !70
  %307 = load i64, ptr %306, align 8, !tbaa !72
  %308 = lshr i64 %339, 29
  %309 = xor i64 %308, %307
  %310 = xor i64 %309, %339
  %311 = mul i64 %310, 1099511628211
  %312 = add i64 %311, 1
  %313 = load ptr, ptr %104, align 8, !tbaa !74
  %314 = icmp eq ptr %306, %313
  br i1 %314, label %330, label %315

315:                                              ; preds = %305, %324
  %316 = phi ptr [ %325, %324 ], [ %306, %305 ]
  %317 = getelementptr inbounds nuw i8, ptr %316, i64 8
  %318 = load ptr, ptr %317, align 8, !tbaa !32
  %319 = getelementptr inbounds nuw i8, ptr %316, i64 24
  %320 = icmp eq ptr %318, %319
  br i1 %320, label %324, label %321

321:                                              ; preds = %315
  %322 = load i64, ptr %319, align 8, !tbaa !35
  %323 = add i64 %322, 1
  call void @_ZdlPvm(ptr noundef %318, i64 noundef %323) #33
  br label %324

324:                                              ; preds = %321, %315
  %325 = getelementptr inbounds nuw i8, ptr %316, i64 40
  %326 = icmp eq ptr %325, %313
  br i1 %326, label %327, label %315, !llvm.loop !76

327:                                              ; preds = %324
  %328 = load ptr, ptr %18, align 8, !tbaa !77
  %329 = icmp eq ptr %328, null
  br i1 %329, label %336, label %330

330:                                              ; preds = %305, %327
  %331 = phi ptr [ %328, %327 ], [ %306, %305 ]
  %332 = load ptr, ptr %105, align 8, !tbaa !78
  %333 = ptrtoint ptr %332 to i64
  %334 = ptrtoint ptr %331 to i64
  %335 = sub i64 %333, %334
  call void @_ZdlPvm(ptr noundef nonnull %331, i64 noundef %335) #33
  br label %336

336:                                              ; preds = %327, %330
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #31
  br label %337, !llvm.loop !69

337:                                              ; preds = %336, %94
  %338 = phi i64 [ %301, %336 ], [ 0, %94 ]
  %339 = phi i64 [ %312, %336 ], [ 0, %94 ]
  %340 = phi i64 [ %299, %336 ], [ 0, %94 ]
  %341 = phi i64 [ %300, %336 ], [ 0, %94 ]
  br label %218

342:                                              ; preds = %286
  %343 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTISt12out_of_range) #31
  %344 = icmp eq i32 %289, %343
  br i1 %344, label %345, label %355

345:                                              ; preds = %342
  %346 = call ptr @__cxa_begin_catch(ptr %288) #31
  invoke void @__cxa_end_catch()
          to label %347 unwind label %349

347:                                              ; preds = %345
  %348 = add nsw i64 %220, 1
  br label %298

349:                                              ; preds = %345
  %350 = landingpad { ptr, i32 }
          cleanup
  br label %355

351:                                              ; preds = %292
  %352 = landingpad { ptr, i32 }
          cleanup
  br label %355

353:                                              ; preds = %304
  %354 = landingpad { ptr, i32 }
          cleanup
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #31
  br label %355

355:                                              ; preds = %342, %353, %351, %349, %249
  %356 = phi { ptr, i32 } [ %354, %353 ], [ %352, %351 ], [ %350, %349 ], [ %250, %249 ], [ %287, %342 ]
  %357 = load ptr, ptr %17, align 8, !tbaa !32
  %358 = icmp eq ptr %357, %102
  br i1 %358, label %362, label %359

359:                                              ; preds = %355
  %360 = load i64, ptr %102, align 8, !tbaa !35
  %361 = add i64 %360, 1
  call void @_ZdlPvm(ptr noundef %357, i64 noundef %361) #33
  br label %362

362:                                              ; preds = %355, %359
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #31
  %363 = load ptr, ptr %16, align 8, !tbaa !32
  %364 = icmp eq ptr %363, %100
  br i1 %364, label %368, label %365

365:                                              ; preds = %362
  %366 = load i64, ptr %100, align 8, !tbaa !35
  %367 = add i64 %366, 1
  call void @_ZdlPvm(ptr noundef %363, i64 noundef %367) #33
  br label %368

368:                                              ; preds = %362, %365
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #31
  br label %599

369:                                              ; preds = %248
  %370 = load ptr, ptr %19, align 8, !tbaa !70
  %371 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %372 = load ptr, ptr %371, align 8, !tbaa !70
  %373 = icmp eq ptr %370, %372
  br i1 %373, label %423, label %374

374:                                              ; preds = %369
  %375 = ptrtoint ptr %372 to i64
  %376 = ptrtoint ptr %370 to i64
  %377 = add i64 %375, -40
  %378 = sub i64 %377, %376
  %379 = udiv i64 %378, 40
  %380 = add nuw nsw i64 %379, 1
  %381 = icmp ult i64 %378, 40
  br i1 %381, label %403, label %382

382:                                              ; preds = %374
  %383 = and i64 %380, 1152921504606846974
  %384 = mul i64 %383, 40
  %385 = getelementptr i8, ptr %370, i64 %384
  br label %386

386:                                              ; preds = %386, %382
  %387 = phi i64 [ 0, %382 ], [ %398, %386 ]
  %388 = phi i64 [ 0, %382 ], [ %396, %386 ]
  %389 = phi i64 [ 0, %382 ], [ %397, %386 ]
  %390 = mul i64 %387, 40
  %391 = getelementptr i8, ptr %370, i64 %390
  %392 = getelementptr i8, ptr %370, i64 %390
  %393 = getelementptr i8, ptr %392, i64 40
  %394 = load i64, ptr %391, align 8, !tbaa !72
  %395 = load i64, ptr %393, align 8, !tbaa !72
  %396 = add i64 %394, %388
  %397 = add i64 %395, %389
  %398 = add nuw i64 %387, 2
  %399 = icmp eq i64 %398, %383
  br i1 %399, label %400, label %386, !llvm.loop !79

400:                                              ; preds = %386
  %401 = add i64 %397, %396
  %402 = icmp eq i64 %380, %383
  br i1 %402, label %406, label %403

403:                                              ; preds = %374, %400
  %404 = phi i64 [ 0, %374 ], [ %401, %400 ]
  %405 = phi ptr [ %370, %374 ], [ %385, %400 ]
  br label %436

406:                                              ; preds = %436, %400
  %407 = phi i64 [ %401, %400 ], [ %440, %436 ]
  %408 = icmp eq i64 %407, 10000000
  br label %409

409:                                              ; preds = %406, %418
  %410 = phi ptr [ %419, %418 ], [ %370, %406 ]
  %411 = getelementptr inbounds nuw i8, ptr %410, i64 8
  %412 = load ptr, ptr %411, align 8, !tbaa !32
  %413 = getelementptr inbounds nuw i8, ptr %410, i64 24
  %414 = icmp eq ptr %412, %413
  br i1 %414, label %418, label %415

415:                                              ; preds = %409
  %416 = load i64, ptr %413, align 8, !tbaa !35
  %417 = add i64 %416, 1
  call void @_ZdlPvm(ptr noundef %412, i64 noundef %417) #33
  br label %418

418:                                              ; preds = %415, %409
  %419 = getelementptr inbounds nuw i8, ptr %410, i64 40
  %420 = icmp eq ptr %419, %372
  br i1 %420, label %421, label %409, !llvm.loop !76

421:                                              ; preds = %418
  %422 = load ptr, ptr %19, align 8, !tbaa !77
  br label %423

423:                                              ; preds = %369, %421
  %424 = phi i1 [ %408, %421 ], [ false, %369 ]
  %425 = phi ptr [ %422, %421 ], [ %370, %369 ]
  %426 = icmp eq ptr %425, null
  br i1 %426, label %433, label %427

427:                                              ; preds = %423
  %428 = getelementptr inbounds nuw i8, ptr %19, i64 16
  %429 = load ptr, ptr %428, align 8, !tbaa !78
  %430 = ptrtoint ptr %429 to i64
  %431 = ptrtoint ptr %425 to i64
  %432 = sub i64 %430, %431
  call void @_ZdlPvm(ptr noundef nonnull %425, i64 noundef %432) #33
  br label %433

433:                                              ; preds = %423, %427
  call void @llvm.lifetime.end.p0(ptr nonnull %19) #31
  br i1 %424, label %444, label %443

434:                                              ; preds = %248
  %435 = landingpad { ptr, i32 }
          cleanup
  br label %599

436:                                              ; preds = %403, %436
  %437 = phi i64 [ %440, %436 ], [ %404, %403 ]
  %438 = phi ptr [ %441, %436 ], [ %405, %403 ]
  %439 = load i64, ptr %438, align 8, !tbaa !72
  %440 = add nsw i64 %439, %437
  %441 = getelementptr inbounds nuw i8, ptr %438, i64 40
  %442 = icmp eq ptr %441, %372
  br i1 %442, label %406, label %436, !llvm.loop !82

443:                                              ; preds = %433
  call fastcc void @_ZL4failPKc()
  unreachable

444:                                              ; preds = %433
  %445 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) @_ZSt4cout, ptr noundef nonnull @.str.1, i64 noundef 10)
          to label %446 unwind label %597

446:                                              ; preds = %444
  %447 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo9_M_insertIlEERSoT_(ptr noundef nonnull align 8 dereferenceable(8) @_ZSt4cout, i64 noundef %221)
          to label %448 unwind label %597

448:                                              ; preds = %446
  %449 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %447, ptr noundef nonnull @.str.2, i64 noundef 12)
          to label %450 unwind label %597

450:                                              ; preds = %448
  %451 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo9_M_insertIlEERSoT_(ptr noundef nonnull align 8 dereferenceable(8) %447, i64 noundef %220)
          to label %452 unwind label %597

452:                                              ; preds = %450
  %453 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %451, ptr noundef nonnull @.str.3, i64 noundef 8)
          to label %454 unwind label %597

454:                                              ; preds = %452
  %455 = load i64, ptr %99, align 8, !tbaa !46
  %456 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo9_M_insertImEERSoT_(ptr noundef nonnull align 8 dereferenceable(8) %451, i64 noundef %455)
          to label %457 unwind label %597

457:                                              ; preds = %454
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store i8 10, ptr %3, align 4, !tbaa !35
  %458 = load ptr, ptr %456, align 8, !tbaa !28
  %459 = getelementptr i8, ptr %458, i64 -24
  %460 = load i64, ptr %459, align 8
  %461 = getelementptr inbounds i8, ptr %456, i64 %460
  %462 = getelementptr inbounds nuw i8, ptr %461, i64 16
  %463 = load i64, ptr %462, align 8, !tbaa !49
  %464 = icmp eq i64 %463, 0
  br i1 %464, label %467, label %465

465:                                              ; preds = %457
  %466 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %456, ptr noundef nonnull %3, i64 noundef 1)
          to label %469 unwind label %597

467:                                              ; preds = %457
  %468 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo3putEc(ptr noundef nonnull align 8 dereferenceable(8) %456, i8 noundef 10)
          to label %469 unwind label %597

469:                                              ; preds = %465, %467
  %470 = phi ptr [ %466, %465 ], [ %456, %467 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %471 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %470, ptr noundef nonnull @.str.4, i64 noundef 8)
          to label %472 unwind label %597

472:                                              ; preds = %469
  %473 = load ptr, ptr %470, align 8, !tbaa !28
  %474 = getelementptr i8, ptr %473, i64 -24
  %475 = load i64, ptr %474, align 8
  %476 = getelementptr inbounds i8, ptr %470, i64 %475
  %477 = getelementptr inbounds nuw i8, ptr %476, i64 24
  %478 = load i32, ptr %477, align 8, !tbaa !83
  %479 = and i32 %478, -75
  %480 = or disjoint i32 %479, 8
  store i32 %480, ptr %477, align 8, !tbaa !84
  %481 = load i64, ptr %474, align 8
  %482 = getelementptr inbounds i8, ptr %470, i64 %481
  %483 = getelementptr inbounds nuw i8, ptr %482, i64 16
  store i64 16, ptr %483, align 8, !tbaa !49
  %484 = load i64, ptr %474, align 8
  %485 = getelementptr inbounds i8, ptr %470, i64 %484
  %486 = getelementptr inbounds nuw i8, ptr %485, i64 225
  %487 = load i8, ptr %486, align 1, !tbaa !85, !range !93, !noundef !27
  %488 = trunc nuw i8 %487 to i1
  br i1 %488, label %504, label %489

489:                                              ; preds = %472
  %490 = getelementptr inbounds nuw i8, ptr %485, i64 240
  %491 = load ptr, ptr %490, align 8, !tbaa !94
  %492 = icmp eq ptr %491, null
  br i1 %492, label %515, label %493

493:                                              ; preds = %489
  %494 = getelementptr inbounds nuw i8, ptr %491, i64 56
  %495 = load i8, ptr %494, align 8, !tbaa !95
  %496 = icmp eq i8 %495, 0
  br i1 %496, label %497, label %503

497:                                              ; preds = %493
  invoke void @_ZNKSt5ctypeIcE13_M_widen_initEv(ptr noundef nonnull align 8 dereferenceable(570) %491)
          to label %498 unwind label %597

498:                                              ; preds = %497
  %499 = load ptr, ptr %491, align 8, !tbaa !28
  %500 = getelementptr inbounds nuw i8, ptr %499, i64 48
  %501 = load ptr, ptr %500, align 8
  %502 = invoke noundef i8 %501(ptr noundef nonnull align 8 dereferenceable(570) %491, i8 noundef 32)
          to label %503 unwind label %597

503:                                              ; preds = %498, %493
  store i8 1, ptr %486, align 1, !tbaa !85
  br label %504

504:                                              ; preds = %503, %472
  %505 = getelementptr inbounds nuw i8, ptr %485, i64 224
  store i8 48, ptr %505, align 8, !tbaa !101
  %506 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo9_M_insertImEERSoT_(ptr noundef nonnull align 8 dereferenceable(8) %470, i64 noundef %339)
          to label %507 unwind label %597

507:                                              ; preds = %504
  %508 = load ptr, ptr %506, align 8, !tbaa !28
  %509 = getelementptr i8, ptr %508, i64 -24
  %510 = load i64, ptr %509, align 8
  %511 = getelementptr inbounds i8, ptr %506, i64 %510
  %512 = getelementptr inbounds nuw i8, ptr %511, i64 240
  %513 = load ptr, ptr %512, align 8, !tbaa !94
  %514 = icmp eq ptr %513, null
  br i1 %514, label %515, label %517

515:                                              ; preds = %507, %489
  invoke void @_ZSt16__throw_bad_castv() #34
          to label %516 unwind label %597

516:                                              ; preds = %515
  unreachable

517:                                              ; preds = %507
  %518 = getelementptr inbounds nuw i8, ptr %513, i64 56
  %519 = load i8, ptr %518, align 8, !tbaa !95
  %520 = icmp eq i8 %519, 0
  br i1 %520, label %524, label %521

521:                                              ; preds = %517
  %522 = getelementptr inbounds nuw i8, ptr %513, i64 67
  %523 = load i8, ptr %522, align 1, !tbaa !35
  br label %530

524:                                              ; preds = %517
  invoke void @_ZNKSt5ctypeIcE13_M_widen_initEv(ptr noundef nonnull align 8 dereferenceable(570) %513)
          to label %525 unwind label %597

525:                                              ; preds = %524
  %526 = load ptr, ptr %513, align 8, !tbaa !28
  %527 = getelementptr inbounds nuw i8, ptr %526, i64 48
  %528 = load ptr, ptr %527, align 8
  %529 = invoke noundef i8 %528(ptr noundef nonnull align 8 dereferenceable(570) %513, i8 noundef 10)
          to label %530 unwind label %597

530:                                              ; preds = %525, %521
  %531 = phi i8 [ %523, %521 ], [ %529, %525 ]
  %532 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo3putEc(ptr noundef nonnull align 8 dereferenceable(8) %506, i8 noundef %531)
          to label %533 unwind label %597

533:                                              ; preds = %530
  %534 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo5flushEv(ptr noundef nonnull align 8 dereferenceable(8) %532)
          to label %535 unwind label %597

535:                                              ; preds = %533
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #31
  %536 = load ptr, ptr %96, align 8, !tbaa !43
  invoke void @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE8_M_eraseEPSt13_Rb_tree_nodeIS2_E(ptr noundef nonnull align 8 dereferenceable(48) %14, ptr noundef %536)
          to label %540 unwind label %537

537:                                              ; preds = %535
  %538 = landingpad { ptr, i32 }
          catch ptr null
  %539 = extractvalue { ptr, i32 } %538, 0
  call void @__clang_call_terminate(ptr %539) #35
  unreachable

540:                                              ; preds = %535
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #31
  %541 = load ptr, ptr @_ZTTNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEE, align 8
  store ptr %541, ptr %11, align 8, !tbaa !28
  %542 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_ZTTNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEE, i64 64), align 8
  %543 = getelementptr i8, ptr %541, i64 -24
  %544 = load i64, ptr %543, align 8
  %545 = getelementptr inbounds i8, ptr %11, i64 %544
  store ptr %542, ptr %545, align 8, !tbaa !28
  %546 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_ZTTNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEE, i64 72), align 8
  %547 = getelementptr inbounds nuw i8, ptr %11, i64 16
  store ptr %546, ptr %547, align 8, !tbaa !28
  %548 = getelementptr inbounds nuw i8, ptr %11, i64 24
  store ptr getelementptr inbounds nuw inrange(-16, 112) (i8, ptr @_ZTVNSt7__cxx1115basic_stringbufIcSt11char_traitsIcESaIcEEE, i64 16), ptr %548, align 8, !tbaa !28
  %549 = getelementptr inbounds nuw i8, ptr %11, i64 96
  %550 = load ptr, ptr %549, align 8, !tbaa !32
  %551 = getelementptr inbounds nuw i8, ptr %11, i64 112
  %552 = icmp eq ptr %550, %551
  br i1 %552, label %556, label %553

553:                                              ; preds = %540
  %554 = load i64, ptr %551, align 8, !tbaa !35
  %555 = add i64 %554, 1
  call void @_ZdlPvm(ptr noundef %550, i64 noundef %555) #33
  br label %556

556:                                              ; preds = %540, %553
  store ptr getelementptr inbounds nuw inrange(-16, 112) (i8, ptr @_ZTVSt15basic_streambufIcSt11char_traitsIcEE, i64 16), ptr %548, align 8, !tbaa !28
  %557 = getelementptr inbounds nuw i8, ptr %11, i64 80
  call void @_ZNSt6localeD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %557) #31
  %558 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_ZTTNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEE, i64 16), align 8
  store ptr %558, ptr %11, align 8, !tbaa !28
  %559 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_ZTTNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEE, i64 24), align 8
  %560 = getelementptr i8, ptr %558, i64 -24
  %561 = load i64, ptr %560, align 8
  %562 = getelementptr inbounds i8, ptr %11, i64 %561
  store ptr %559, ptr %562, align 8, !tbaa !28
  %563 = getelementptr inbounds nuw i8, ptr %11, i64 8
  store i64 0, ptr %563, align 8, !tbaa !102
  %564 = getelementptr inbounds nuw i8, ptr %11, i64 128
  call void @_ZNSt8ios_baseD2Ev(ptr noundef nonnull align 8 dereferenceable(264) %564) #31
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #31
  %565 = load ptr, ptr %36, align 8, !tbaa !104
  %566 = icmp eq ptr %565, null
  br i1 %566, label %587, label %567

567:                                              ; preds = %556, %585
  %568 = phi ptr [ %569, %585 ], [ %565, %556 ]
  %569 = load ptr, ptr %568, align 8, !tbaa !105
  %570 = getelementptr inbounds nuw i8, ptr %568, i64 8
  %571 = getelementptr inbounds nuw i8, ptr %568, i64 40
  %572 = load ptr, ptr %571, align 8, !tbaa !30
  %573 = icmp eq ptr %572, null
  br i1 %573, label %578, label %574

574:                                              ; preds = %567
  %575 = load ptr, ptr %572, align 8, !tbaa !28
  %576 = getelementptr inbounds nuw i8, ptr %575, i64 8
  %577 = load ptr, ptr %576, align 8
  call void %577(ptr noundef nonnull align 8 dereferenceable(16) %572) #31
  br label %578

578:                                              ; preds = %574, %567
  store ptr null, ptr %571, align 8, !tbaa !30
  %579 = load ptr, ptr %570, align 8, !tbaa !32
  %580 = getelementptr inbounds nuw i8, ptr %568, i64 24
  %581 = icmp eq ptr %579, %580
  br i1 %581, label %585, label %582

582:                                              ; preds = %578
  %583 = load i64, ptr %580, align 8, !tbaa !35
  %584 = add i64 %583, 1
  call void @_ZdlPvm(ptr noundef %579, i64 noundef %584) #33
  br label %585

585:                                              ; preds = %582, %578
  call void @_ZdlPvm(ptr noundef nonnull %568, i64 noundef 56) #33
  %586 = icmp eq ptr %569, null
  br i1 %586, label %587, label %567, !llvm.loop !106

587:                                              ; preds = %585, %556
  %588 = load ptr, ptr %9, align 8, !tbaa !15
  %589 = load i64, ptr %35, align 8, !tbaa !23
  %590 = shl i64 %589, 3
  call void @llvm.memset.p0.i64(ptr align 8 %588, i8 0, i64 %590, i1 false)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %36, i8 0, i64 16, i1 false)
  %591 = load ptr, ptr %9, align 8, !tbaa !15
  %592 = icmp eq ptr %591, %34
  br i1 %592, label %596, label %593

593:                                              ; preds = %587
  %594 = load i64, ptr %35, align 8, !tbaa !23
  %595 = shl i64 %594, 3
  call void @_ZdlPvm(ptr noundef %591, i64 noundef %595) #33
  br label %596

596:                                              ; preds = %587, %593
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #31
  ret i32 0

597:                                              ; preds = %515, %533, %530, %525, %524, %504, %498, %497, %469, %467, %465, %454, %452, %450, %448, %446, %444
  %598 = landingpad { ptr, i32 }
          cleanup
  br label %599

599:                                              ; preds = %434, %597, %368
  %600 = phi { ptr, i32 } [ %356, %368 ], [ %598, %597 ], [ %435, %434 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #31
  call void @_ZNSt3mapIliSt4lessIlESaISt4pairIKliEEED2Ev(ptr noundef nonnull align 8 dereferenceable(48) %14) #31
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #31
  br label %601

601:                                              ; preds = %599, %216
  %602 = phi { ptr, i32 } [ %217, %216 ], [ %600, %599 ]
  call void @_ZNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEED1Ev(ptr noundef nonnull align 8 dereferenceable(128) %11) #31
  br label %603

603:                                              ; preds = %601, %106
  %604 = phi { ptr, i32 } [ %602, %601 ], [ %107, %106 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #31
  br label %605

605:                                              ; preds = %603, %92
  %606 = phi { ptr, i32 } [ %93, %92 ], [ %604, %603 ]
  call void @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEED2Ev(ptr noundef nonnull align 8 dereferenceable(56) %9) #31
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #31
  resume { ptr, i32 } %606
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: inlinehint mustprogress norecurse uwtable
define internal fastcc void @"_ZZ4mainENK3$_0clB5cxx11Ej"(ptr dead_on_unwind noalias nonnull writable sret(%"class.std::__cxx11::basic_string") align 8 %0, i32 noundef range(i32 -2147483648, 2005) %1) unnamed_addr #5 personality ptr @__gxx_personality_v0 {
  %3 = alloca %"class.std::__cxx11::basic_string", align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #31
  tail call void @llvm.experimental.noalias.scope.decl(metadata !107)
  %4 = icmp ult i32 %1, 10
  br i1 %4, label %23, label %5

5:                                                ; preds = %2, %19
  %6 = phi i32 [ %20, %19 ], [ %1, %2 ]
  %7 = phi i32 [ %21, %19 ], [ 1, %2 ]
  %8 = icmp ult i32 %6, 100
  br i1 %8, label %9, label %11

9:                                                ; preds = %5
  %10 = add i32 %7, 1
  br label %23

11:                                               ; preds = %5
  %12 = icmp ult i32 %6, 1000
  br i1 %12, label %13, label %15

13:                                               ; preds = %11
  %14 = add i32 %7, 2
  br label %23

15:                                               ; preds = %11
  %16 = icmp ult i32 %6, 10000
  br i1 %16, label %17, label %19

17:                                               ; preds = %15
  %18 = add i32 %7, 3
  br label %23

19:                                               ; preds = %15
  %20 = udiv i32 %6, 10000
  %21 = add i32 %7, 4
  %22 = icmp ult i32 %6, 100000
  br i1 %22, label %23, label %5, !llvm.loop !110

23:                                               ; preds = %19, %17, %13, %9, %2
  %24 = phi i32 [ %18, %17 ], [ %10, %9 ], [ %14, %13 ], [ 1, %2 ], [ %21, %19 ]
  %25 = zext i32 %24 to i64
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store ptr %26, ptr %3, align 8, !tbaa !47, !alias.scope !107
  invoke void @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE12_M_constructEmc(ptr noundef nonnull align 8 dereferenceable(32) %3, i64 noundef %25, i8 noundef 0)
          to label %27 unwind label %69

27:                                               ; preds = %23
  %28 = load ptr, ptr %3, align 8, !tbaa !32, !alias.scope !107
  %29 = icmp ugt i32 %1, 99
  br i1 %29, label %30, label %55

30:                                               ; preds = %27
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %32 = load i64, ptr %31, align 8, !tbaa !48, !alias.scope !107
  %33 = trunc i64 %32 to i32
  %34 = add i32 %33, -1
  br label %35

35:                                               ; preds = %35, %30
  %36 = phi i32 [ %39, %35 ], [ %1, %30 ]
  %37 = phi i32 [ %53, %35 ], [ %34, %30 ]
  %38 = freeze i32 %36
  %39 = udiv i32 %38, 100
  %40 = mul i32 %39, 100
  %41 = sub i32 %38, %40
  %42 = shl nuw nsw i32 %41, 1
  %43 = zext nneg i32 %42 to i64
  %44 = getelementptr inbounds nuw i8, ptr @_ZZNSt8__detail18__to_chars_10_implIjEEvPcjT_E8__digits, i64 %43
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 1
  %46 = load i8, ptr %45, align 1, !tbaa !35, !noalias !107
  %47 = zext i32 %37 to i64
  %48 = getelementptr inbounds nuw i8, ptr %28, i64 %47
  store i8 %46, ptr %48, align 1, !tbaa !35
  %49 = load i8, ptr %44, align 1, !tbaa !35, !noalias !107
  %50 = add i32 %37, -1
  %51 = zext i32 %50 to i64
  %52 = getelementptr inbounds nuw i8, ptr %28, i64 %51
  store i8 %49, ptr %52, align 1, !tbaa !35
  %53 = add i32 %37, -2
  %54 = icmp ugt i32 %36, 9999
  br i1 %54, label %35, label %55, !llvm.loop !111

55:                                               ; preds = %35, %27
  %56 = phi i32 [ %1, %27 ], [ %39, %35 ]
  %57 = icmp samesign ugt i32 %56, 9
  br i1 %57, label %58, label %66

58:                                               ; preds = %55
  %59 = shl nuw nsw i32 %56, 1
  %60 = zext nneg i32 %59 to i64
  %61 = getelementptr inbounds nuw i8, ptr @_ZZNSt8__detail18__to_chars_10_implIjEEvPcjT_E8__digits, i64 %60
  %62 = getelementptr inbounds nuw i8, ptr %61, i64 1
  %63 = load i8, ptr %62, align 1, !tbaa !35, !noalias !107
  %64 = getelementptr inbounds nuw i8, ptr %28, i64 1
  store i8 %63, ptr %64, align 1, !tbaa !35
  %65 = load i8, ptr %61, align 1, !tbaa !35, !noalias !107
  br label %72

66:                                               ; preds = %55
  %67 = trunc nuw nsw i32 %56 to i8
  %68 = or disjoint i8 %67, 48
  br label %72

69:                                               ; preds = %23
  %70 = landingpad { ptr, i32 }
          catch ptr null
  %71 = extractvalue { ptr, i32 } %70, 0
  call void @__clang_call_terminate(ptr %71) #35
  unreachable

72:                                               ; preds = %58, %66
  %73 = phi i8 [ %68, %66 ], [ %65, %58 ]
  store i8 %73, ptr %28, align 1, !tbaa !35
  %74 = invoke noundef nonnull align 8 dereferenceable(32) ptr @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE10_M_replaceEmmPKcm(ptr noundef nonnull align 8 dereferenceable(32) %3, i64 noundef 0, i64 noundef 0, ptr noundef nonnull @.str.5, i64 noundef 9)
          to label %75 unwind label %100

75:                                               ; preds = %72
  %76 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %76, ptr %0, align 8, !tbaa !47, !alias.scope !112
  %77 = load ptr, ptr %74, align 8, !tbaa !32
  %78 = getelementptr inbounds nuw i8, ptr %74, i64 16
  %79 = icmp eq ptr %77, %78
  br i1 %79, label %80, label %86

80:                                               ; preds = %75
  %81 = getelementptr inbounds nuw i8, ptr %74, i64 8
  %82 = load i64, ptr %81, align 8, !tbaa !48
  %83 = add i64 %82, 1
  %84 = icmp eq i64 %83, 0
  br i1 %84, label %90, label %85

85:                                               ; preds = %80
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %76, ptr nonnull align 8 %78, i64 %83, i1 false)
  br label %90

86:                                               ; preds = %75
  store ptr %77, ptr %0, align 8, !tbaa !32, !alias.scope !112
  %87 = load i64, ptr %78, align 8, !tbaa !35
  store i64 %87, ptr %76, align 8, !tbaa !35, !alias.scope !112
  %88 = getelementptr inbounds nuw i8, ptr %74, i64 8
  %89 = load i64, ptr %88, align 8, !tbaa !48
  br label %90

90:                                               ; preds = %86, %85, %80
  %91 = phi i64 [ -1, %80 ], [ %82, %85 ], [ %89, %86 ]
  %92 = getelementptr inbounds nuw i8, ptr %74, i64 8
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %91, ptr %93, align 8, !tbaa !48, !alias.scope !112
  store ptr %78, ptr %74, align 8, !tbaa !32
  store i64 0, ptr %92, align 8, !tbaa !48
  store i8 0, ptr %78, align 8, !tbaa !35
  %94 = load ptr, ptr %3, align 8, !tbaa !32
  %95 = icmp eq ptr %94, %26
  br i1 %95, label %99, label %96

96:                                               ; preds = %90
  %97 = load i64, ptr %26, align 8, !tbaa !35
  %98 = add i64 %97, 1
  call void @_ZdlPvm(ptr noundef %94, i64 noundef %98) #33
  br label %99

99:                                               ; preds = %90, %96
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #31
  ret void

100:                                              ; preds = %72
  %101 = landingpad { ptr, i32 }
          cleanup
  %102 = load ptr, ptr %3, align 8, !tbaa !32
  %103 = icmp eq ptr %102, %26
  br i1 %103, label %107, label %104

104:                                              ; preds = %100
  %105 = load i64, ptr %26, align 8, !tbaa !35
  %106 = add i64 %105, 1
  call void @_ZdlPvm(ptr noundef %102, i64 noundef %106) #33
  br label %107

107:                                              ; preds = %100, %104
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #31
  resume { ptr, i32 } %101
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: mustprogress uwtable
declare void @_ZNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEC1Ev(ptr noundef nonnull align 8 dereferenceable(128)) unnamed_addr #6

declare noundef nonnull align 8 dereferenceable(16) ptr @_ZStrsIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_RNSt7__cxx1112basic_stringIS4_S5_T1_EE(ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(32)) local_unnamed_addr #0

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZN4Bank8transferERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEES7_l(ptr noundef nonnull align 8 dereferenceable(56) %0, ptr noundef nonnull align 8 dereferenceable(32) %1, ptr noundef nonnull align 8 dereferenceable(32) %2, i64 noundef %3) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %5 = tail call i64 @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE4findERS7_(ptr noundef nonnull align 8 dereferenceable(56) %0, ptr noundef nonnull align 8 dereferenceable(32) %2)
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %7, label %8

7:                                                ; preds = %4
  tail call void @_ZSt20__throw_out_of_rangePKc(ptr noundef nonnull @.str.8) #34
  unreachable

8:                                                ; preds = %4
  %9 = inttoptr i64 %5 to ptr
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 40
  %11 = load ptr, ptr %10, align 8, !tbaa !30
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %13 = load i64, ptr %12, align 8, !tbaa !25
  %14 = add nsw i64 %13, %3
  store i64 %14, ptr %12, align 8, !tbaa !25
  %15 = invoke i64 @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE4findERS7_(ptr noundef nonnull align 8 dereferenceable(56) %0, ptr noundef nonnull align 8 dereferenceable(32) %1)
          to label %16 unwind label %51

16:                                               ; preds = %8
  %17 = icmp eq i64 %15, 0
  br i1 %17, label %18, label %20

18:                                               ; preds = %16
  invoke void @_ZSt20__throw_out_of_rangePKc(ptr noundef nonnull @.str.8) #34
          to label %19 unwind label %51

19:                                               ; preds = %18
  unreachable

20:                                               ; preds = %16
  %21 = inttoptr i64 %15 to ptr
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 40
  %23 = load ptr, ptr %22, align 8, !tbaa !30
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %25 = load i64, ptr %24, align 8, !tbaa !25
  %26 = load ptr, ptr %23, align 8, !tbaa !28
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %28 = load ptr, ptr %27, align 8
  %29 = invoke noundef i64 %28(ptr noundef nonnull align 8 dereferenceable(16) %23)
          to label %30 unwind label %51

30:                                               ; preds = %20
  %31 = sub nsw i64 %25, %3
  %32 = icmp slt i64 %31, %29
  br i1 %32, label %33, label %48

33:                                               ; preds = %30
  %34 = tail call ptr @__cxa_allocate_exception(i64 24) #31
  %35 = load ptr, ptr %23, align 8, !tbaa !28
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 16
  %37 = load ptr, ptr %36, align 8
  %38 = invoke noundef i64 %37(ptr noundef nonnull align 8 dereferenceable(16) %23)
          to label %39 unwind label %46

39:                                               ; preds = %33
  %40 = load i64, ptr %24, align 8, !tbaa !25
  invoke void @_ZNSt13runtime_errorC2EPKc(ptr noundef nonnull align 8 dereferenceable(24) %34, ptr noundef nonnull @.str.9)
          to label %41 unwind label %46

41:                                               ; preds = %39
  %42 = add i64 %38, %3
  %43 = sub i64 %42, %40
  store ptr getelementptr inbounds nuw inrange(-16, 24) (i8, ptr @_ZTV9Overdrawn, i64 16), ptr %34, align 8, !tbaa !28
  %44 = getelementptr inbounds nuw i8, ptr %34, i64 16
  store i64 %43, ptr %44, align 8, !tbaa !64
  invoke void @__cxa_throw(ptr nonnull %34, ptr nonnull @_ZTI9Overdrawn, ptr nonnull @_ZNSt13runtime_errorD2Ev) #34
          to label %45 unwind label %51

45:                                               ; preds = %41
  unreachable

46:                                               ; preds = %39, %33
  %47 = landingpad { ptr, i32 }
          cleanup
  tail call void @__cxa_free_exception(ptr %34) #31
  br label %53

48:                                               ; preds = %30
  %49 = load i64, ptr %24, align 8, !tbaa !25
  %50 = sub nsw i64 %49, %3
  store i64 %50, ptr %24, align 8, !tbaa !25
  ret void

51:                                               ; preds = %41, %20, %18, %8
  %52 = landingpad { ptr, i32 }
          cleanup
  br label %53

53:                                               ; preds = %46, %51
  %54 = phi { ptr, i32 } [ %52, %51 ], [ %47, %46 ]
  %55 = load i64, ptr %12, align 8, !tbaa !25
  %56 = sub nsw i64 %55, %3
  store i64 %56, ptr %12, align 8, !tbaa !25
  resume { ptr, i32 } %54
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #7

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNK4Bank7rankingB5cxx11Ev(ptr dead_on_unwind noalias writable sret(%"class.std::vector") align 8 %0, ptr noundef nonnull align 8 dereferenceable(56) %1) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca i64, align 8
  %4 = alloca %"class.std::reverse_iterator", align 8
  %5 = alloca %"class.std::reverse_iterator", align 8
  %6 = alloca %"class.std::reverse_iterator", align 8
  %7 = alloca %"class.std::reverse_iterator", align 8
  %8 = alloca %"class.std::reverse_iterator", align 8
  %9 = alloca %"class.std::reverse_iterator", align 8
  %10 = alloca %"class.std::reverse_iterator", align 8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, i8 0, i64 24, i1 false)
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !105
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %15

14:                                               ; preds = %2
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  br label %88

15:                                               ; preds = %2
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 16
  br label %45

18:                                               ; preds = %79
  %19 = load ptr, ptr %16, align 8, !tbaa !70, !noalias !115
  %20 = load ptr, ptr %0, align 8, !tbaa !70, !noalias !118
  %21 = ptrtoint ptr %19 to i64
  %22 = ptrtoint ptr %20 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  %23 = icmp eq ptr %19, %20
  br i1 %23, label %88, label %24

24:                                               ; preds = %18
  store i64 %21, ptr %9, align 8, !tbaa !70
  store i64 %22, ptr %10, align 8, !tbaa !70
  %25 = sub i64 %21, %22
  %26 = sdiv exact i64 %25, 40
  %27 = call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %26, i1 true)
  %28 = shl nuw nsw i64 %27, 1
  %29 = sub nuw nsw i64 126, %28
  invoke void @_ZSt16__introsort_loopISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElNS1_5__ops15_Iter_less_iterEEvT_SJ_T0_T1_(ptr dead_on_return noundef nonnull %9, ptr dead_on_return noundef nonnull %10, i64 noundef %29, i64 0)
          to label %30 unwind label %86

30:                                               ; preds = %24
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  %31 = icmp sgt i64 %25, 640
  br i1 %31, label %32, label %43

32:                                               ; preds = %30
  store i64 %21, ptr %5, align 8, !tbaa !70
  %33 = getelementptr inbounds i8, ptr %19, i64 -640
  store ptr %33, ptr %6, align 8, !tbaa !70, !alias.scope !121
  invoke void @_ZSt16__insertion_sortISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_T0_(ptr dead_on_return noundef nonnull %5, ptr dead_on_return noundef nonnull %6, i64 0)
          to label %34 unwind label %86

34:                                               ; preds = %32
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %35 = icmp eq ptr %33, %20
  br i1 %35, label %42, label %36

36:                                               ; preds = %34, %39
  %37 = phi ptr [ %40, %39 ], [ %33, %34 ]
  %38 = ptrtoint ptr %37 to i64
  store i64 %38, ptr %4, align 8, !tbaa !70
  invoke void @_ZSt25__unguarded_linear_insertISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops14_Val_less_iterEEvT_T0_(ptr dead_on_return noundef nonnull %4, i64 0)
          to label %39 unwind label %84

39:                                               ; preds = %36
  %40 = getelementptr inbounds i8, ptr %37, i64 -40
  %41 = icmp eq ptr %40, %20
  br i1 %41, label %42, label %36, !llvm.loop !124

42:                                               ; preds = %39, %34
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %44

43:                                               ; preds = %30
  store i64 %21, ptr %7, align 8, !tbaa !70
  store i64 %22, ptr %8, align 8, !tbaa !70
  invoke void @_ZSt16__insertion_sortISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_T0_(ptr dead_on_return noundef nonnull %7, ptr dead_on_return noundef nonnull %8, i64 0)
          to label %44 unwind label %86

44:                                               ; preds = %43, %42
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  br label %88

45:                                               ; preds = %15, %79
  %46 = phi ptr [ %12, %15 ], [ %80, %79 ]
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 8
  %48 = getelementptr inbounds nuw i8, ptr %46, i64 40
  %49 = load ptr, ptr %48, align 8, !tbaa !30
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 8
  %51 = load ptr, ptr %16, align 8, !tbaa !74
  %52 = load ptr, ptr %17, align 8, !tbaa !78
  %53 = icmp eq ptr %51, %52
  br i1 %53, label %78, label %54

54:                                               ; preds = %45
  %55 = load i64, ptr %50, align 8, !tbaa !10
  store i64 %55, ptr %51, align 8, !tbaa !72
  %56 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %57 = getelementptr inbounds nuw i8, ptr %51, i64 24
  store ptr %57, ptr %56, align 8, !tbaa !47
  %58 = load ptr, ptr %47, align 8, !tbaa !32
  %59 = getelementptr inbounds nuw i8, ptr %46, i64 16
  %60 = load i64, ptr %59, align 8, !tbaa !48
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #31
  store i64 %60, ptr %3, align 8, !tbaa !10
  %61 = icmp ugt i64 %60, 15
  br i1 %61, label %62, label %66

62:                                               ; preds = %54
  %63 = invoke noundef ptr @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE9_M_createERmm(ptr noundef nonnull align 8 dereferenceable(32) %56, ptr noundef nonnull align 8 dereferenceable(8) %3, i64 noundef 0)
          to label %64 unwind label %82

64:                                               ; preds = %62
  store ptr %63, ptr %56, align 8, !tbaa !32
  %65 = load i64, ptr %3, align 8, !tbaa !10
  store i64 %65, ptr %57, align 8, !tbaa !35
  br label %66

66:                                               ; preds = %64, %54
  %67 = phi ptr [ %63, %64 ], [ %57, %54 ]
  switch i64 %60, label %70 [
    i64 1, label %68
    i64 0, label %71
  ]

68:                                               ; preds = %66
  %69 = load i8, ptr %58, align 1, !tbaa !35
  store i8 %69, ptr %67, align 1, !tbaa !35
  br label %71

70:                                               ; preds = %66
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %67, ptr align 1 %58, i64 %60, i1 false)
  br label %71

71:                                               ; preds = %70, %68, %66
  %72 = load i64, ptr %3, align 8, !tbaa !10
  %73 = getelementptr inbounds nuw i8, ptr %51, i64 16
  store i64 %72, ptr %73, align 8, !tbaa !48
  %74 = load ptr, ptr %56, align 8, !tbaa !32
  %75 = getelementptr inbounds nuw i8, ptr %74, i64 %72
  store i8 0, ptr %75, align 1, !tbaa !35
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #31
  %76 = load ptr, ptr %16, align 8, !tbaa !74
  %77 = getelementptr inbounds nuw i8, ptr %76, i64 40
  store ptr %77, ptr %16, align 8, !tbaa !74
  br label %79

78:                                               ; preds = %45
  invoke void @_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE17_M_realloc_insertIJRlRKS6_EEEvN9__gnu_cxx17__normal_iteratorIPS7_S9_EEDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr %51, ptr noundef nonnull align 8 dereferenceable(8) %50, ptr noundef nonnull align 8 dereferenceable(32) %47)
          to label %79 unwind label %82

79:                                               ; preds = %78, %71
  %80 = load ptr, ptr %46, align 8, !tbaa !105
  %81 = icmp eq ptr %80, null
  br i1 %81, label %18, label %45

82:                                               ; preds = %78, %62
  %83 = landingpad { ptr, i32 }
          cleanup
  br label %89

84:                                               ; preds = %36
  %85 = landingpad { ptr, i32 }
          cleanup
  br label %89

86:                                               ; preds = %24, %32, %43
  %87 = landingpad { ptr, i32 }
          cleanup
  br label %89

88:                                               ; preds = %14, %44, %18
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  ret void

89:                                               ; preds = %84, %86, %82
  %90 = phi { ptr, i32 } [ %83, %82 ], [ %85, %84 ], [ %87, %86 ]
  call void @_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EED2Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #31
  resume { ptr, i32 } %90
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EED2Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #8 comdat personality ptr @__gxx_personality_v0 {
  %2 = load ptr, ptr %0, align 8, !tbaa !77
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8, !tbaa !74
  %5 = icmp eq ptr %2, %4
  br i1 %5, label %20, label %6

6:                                                ; preds = %1, %15
  %7 = phi ptr [ %16, %15 ], [ %2, %1 ]
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %9 = load ptr, ptr %8, align 8, !tbaa !32
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %11 = icmp eq ptr %9, %10
  br i1 %11, label %15, label %12

12:                                               ; preds = %6
  %13 = load i64, ptr %10, align 8, !tbaa !35
  %14 = add i64 %13, 1
  tail call void @_ZdlPvm(ptr noundef %9, i64 noundef %14) #33
  br label %15

15:                                               ; preds = %12, %6
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 40
  %17 = icmp eq ptr %16, %4
  br i1 %17, label %18, label %6, !llvm.loop !76

18:                                               ; preds = %15
  %19 = load ptr, ptr %0, align 8, !tbaa !77
  br label %20

20:                                               ; preds = %18, %1
  %21 = phi ptr [ %19, %18 ], [ %2, %1 ]
  %22 = icmp eq ptr %21, null
  br i1 %22, label %29, label %23

23:                                               ; preds = %20
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %25 = load ptr, ptr %24, align 8, !tbaa !78
  %26 = ptrtoint ptr %25 to i64
  %27 = ptrtoint ptr %21 to i64
  %28 = sub i64 %26, %27
  tail call void @_ZdlPvm(ptr noundef nonnull %21, i64 noundef %28) #33
  br label %29

29:                                               ; preds = %20, %23
  ret void
}

; Function Attrs: cold inlinehint mustprogress nofree norecurse noreturn nounwind uwtable
define internal fastcc void @_ZL4failPKc() unnamed_addr #9 {
  %1 = load ptr, ptr @stderr, align 8, !tbaa !125
  %2 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1, ptr noundef nonnull @.str.11, ptr noundef nonnull @.str) #36
  tail call void @exit(i32 noundef 1) #37
  unreachable
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt3mapIliSt4lessIlESaISt4pairIKliEEED2Ev(ptr noundef nonnull align 8 dereferenceable(48) %0) unnamed_addr #8 comdat personality ptr @__gxx_personality_v0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load ptr, ptr %2, align 8, !tbaa !43
  invoke void @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE8_M_eraseEPSt13_Rb_tree_nodeIS2_E(ptr noundef nonnull align 8 dereferenceable(48) %0, ptr noundef %3)
          to label %7 unwind label %4

4:                                                ; preds = %1
  %5 = landingpad { ptr, i32 }
          catch ptr null
  %6 = extractvalue { ptr, i32 } %5, 0
  tail call void @__clang_call_terminate(ptr %6) #35
  unreachable

7:                                                ; preds = %1
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
declare void @_ZNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEED1Ev(ptr noundef nonnull align 8 dereferenceable(128)) unnamed_addr #8

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #10

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #10

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znwm(i64 noundef) local_unnamed_addr #11

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #12

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN7AccountD2Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #8 comdat {
  ret void
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN13CreditAccountD0Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #13 comdat {
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i64 noundef 16) #33
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i64 @_ZNK13CreditAccount5floorEv(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #8 comdat {
  ret i64 -2000
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN7AccountD0Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #8 comdat {
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i64 noundef 16) #33
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i64 @_ZNK7Account5floorEv(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #8 comdat {
  ret i64 0
}

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #14

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #15 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #31
  tail call void @_ZSt9terminatev() #35
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #16

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt8__detail9_Map_baseINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS6_St10unique_ptrI7AccountSt14default_deleteISA_EEESaISE_ENS_10_Select1stESt8equal_toIS6_ESt4hashIS6_ENS_18_Mod_range_hashingENS_20_Default_ranged_hashENS_20_Prime_rehash_policyENS_17_Hashtable_traitsILb1ELb0ELb1EEELb1EEixERS8_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(32) %1) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca %"struct.std::_Hashtable<std::__cxx11::basic_string<char>, std::pair<const std::__cxx11::basic_string<char>, std::unique_ptr<Account>>, std::allocator<std::pair<const std::__cxx11::basic_string<char>, std::unique_ptr<Account>>>, std::__detail::_Select1st, std::equal_to<std::__cxx11::basic_string<char>>, std::hash<string>, std::__detail::_Mod_range_hashing, std::__detail::_Default_ranged_hash, std::__detail::_Prime_rehash_policy, std::__detail::_Hashtable_traits<true, false, true>>::_Scoped_node", align 8
  %4 = alloca %"class.std::tuple.26", align 8
  %5 = alloca %"class.std::tuple.29", align 1
  %6 = load ptr, ptr %1, align 8, !tbaa !32
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load i64, ptr %7, align 8, !tbaa !48
  %9 = invoke noundef i64 @_ZSt11_Hash_bytesPKvmm(ptr noundef %6, i64 noundef %8, i64 noundef 3339675911)
          to label %13 unwind label %10

10:                                               ; preds = %2
  %11 = landingpad { ptr, i32 }
          catch ptr null
  %12 = extractvalue { ptr, i32 } %11, 0
  tail call void @__clang_call_terminate(ptr %12) #35
  unreachable

13:                                               ; preds = %2
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %15 = load i64, ptr %14, align 8, !tbaa !23
  %16 = urem i64 %9, %15
  %17 = load ptr, ptr %0, align 8, !tbaa !15
  %18 = getelementptr inbounds nuw ptr, ptr %17, i64 %16
  %19 = load ptr, ptr %18, align 8, !tbaa !127
  %20 = icmp eq ptr %19, null
  br i1 %20, label %50, label %21

21:                                               ; preds = %13
  %22 = load ptr, ptr %19, align 8, !tbaa !105
  %23 = load i64, ptr %7, align 8
  %24 = icmp eq i64 %23, 0
  %25 = load ptr, ptr %1, align 8
  %26 = getelementptr inbounds nuw i8, ptr %22, i64 48
  %27 = load i64, ptr %26, align 8, !tbaa !128
  br label %28

28:                                               ; preds = %45, %21
  %29 = phi i64 [ %27, %21 ], [ %47, %45 ]
  %30 = phi ptr [ %22, %21 ], [ %43, %45 ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %32 = icmp eq i64 %9, %29
  br i1 %32, label %33, label %42

33:                                               ; preds = %28
  %34 = getelementptr inbounds nuw i8, ptr %30, i64 16
  %35 = load i64, ptr %34, align 8, !tbaa !48
  %36 = icmp eq i64 %23, %35
  br i1 %36, label %37, label %42

37:                                               ; preds = %33
  br i1 %24, label %58, label %38

38:                                               ; preds = %37
  %39 = load ptr, ptr %31, align 8, !tbaa !32
  %40 = tail call i32 @bcmp(ptr %25, ptr %39, i64 %23)
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %58, label %42

42:                                               ; preds = %38, %33, %28
  %43 = load ptr, ptr %30, align 8, !tbaa !105
  %44 = icmp eq ptr %43, null
  br i1 %44, label %50, label %45

45:                                               ; preds = %42
  %46 = getelementptr inbounds nuw i8, ptr %43, i64 48
  %47 = load i64, ptr %46, align 8, !tbaa !128
  %48 = urem i64 %47, %15
  %49 = icmp eq i64 %48, %16
  br i1 %49, label %28, label %50, !llvm.loop !130

50:                                               ; preds = %45, %42, %13
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #31
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #31
  store ptr %1, ptr %4, align 8, !tbaa !131
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #31
  store ptr %0, ptr %3, align 8, !tbaa !133
  %51 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %52 = call noundef ptr @_ZNSt8__detail16_Hashtable_allocISaINS_10_Hash_nodeISt4pairIKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt10unique_ptrI7AccountSt14default_deleteISB_EEELb1EEEEE16_M_allocate_nodeIJRKSt21piecewise_construct_tSt5tupleIJRS9_EESN_IJEEEEEPSG_DpOT_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 1 dereferenceable(1) @_ZSt19piecewise_construct, ptr noundef nonnull align 8 dereferenceable(8) %4, ptr noundef nonnull align 1 dereferenceable(1) %5)
  store ptr %52, ptr %51, align 8, !tbaa !137
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #31
  %53 = invoke i64 @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE21_M_insert_unique_nodeEmmPNSF_10_Hash_nodeISD_Lb1EEEm(ptr noundef nonnull align 8 dereferenceable(56) %0, i64 noundef %16, i64 noundef %9, ptr noundef %52, i64 noundef 1)
          to label %54 unwind label %56

54:                                               ; preds = %50
  %55 = inttoptr i64 %53 to ptr
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #31
  br label %58

56:                                               ; preds = %50
  %57 = landingpad { ptr, i32 }
          cleanup
  call void @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE12_Scoped_nodeD2Ev(ptr noundef nonnull align 8 dereferenceable(16) %3) #31
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #31
  resume { ptr, i32 } %57

58:                                               ; preds = %38, %37, %54
  %59 = phi ptr [ %55, %54 ], [ %30, %37 ], [ %30, %38 ]
  %60 = getelementptr inbounds nuw i8, ptr %59, i64 40
  ret ptr %60
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local i64 @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE21_M_insert_unique_nodeEmmPNSF_10_Hash_nodeISD_Lb1EEEm(ptr noundef nonnull align 8 dereferenceable(56) %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, i64 noundef %4) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %8 = load i64, ptr %7, align 8, !tbaa !138
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %10 = load i64, ptr %9, align 8, !tbaa !23
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = load i64, ptr %11, align 8, !tbaa !139
  %13 = tail call [2 x i64] @_ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm(ptr noundef nonnull align 8 dereferenceable(16) %6, i64 noundef %10, i64 noundef %12, i64 noundef %4)
  %14 = extractvalue [2 x i64] %13, 0
  %15 = trunc i64 %14 to i1
  br i1 %15, label %16, label %32

16:                                               ; preds = %5
  %17 = extractvalue [2 x i64] %13, 1
  invoke void @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE13_M_rehash_auxEmSt17integral_constantIbLb1EE(ptr noundef nonnull align 8 dereferenceable(56) %0, i64 noundef %17, i64 0)
          to label %29 unwind label %18

18:                                               ; preds = %16
  %19 = landingpad { ptr, i32 }
          catch ptr null
  %20 = extractvalue { ptr, i32 } %19, 0
  %21 = tail call ptr @__cxa_begin_catch(ptr %20) #31
  store i64 %8, ptr %7, align 8, !tbaa !138
  invoke void @__cxa_rethrow() #34
          to label %28 unwind label %22

22:                                               ; preds = %18
  %23 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %24 unwind label %25

24:                                               ; preds = %22
  resume { ptr, i32 } %23

25:                                               ; preds = %22
  %26 = landingpad { ptr, i32 }
          catch ptr null
  %27 = extractvalue { ptr, i32 } %26, 0
  tail call void @__clang_call_terminate(ptr %27) #35
  unreachable

28:                                               ; preds = %18
  unreachable

29:                                               ; preds = %16
  %30 = load i64, ptr %9, align 8, !tbaa !23
  %31 = urem i64 %2, %30
  br label %32

32:                                               ; preds = %29, %5
  %33 = phi i64 [ %31, %29 ], [ %1, %5 ]
  %34 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store i64 %2, ptr %34, align 8, !tbaa !128
  %35 = load ptr, ptr %0, align 8, !tbaa !15
  %36 = getelementptr inbounds nuw ptr, ptr %35, i64 %33
  %37 = load ptr, ptr %36, align 8, !tbaa !127
  %38 = icmp eq ptr %37, null
  br i1 %38, label %42, label %39

39:                                               ; preds = %32
  %40 = load ptr, ptr %37, align 8, !tbaa !105
  store ptr %40, ptr %3, align 8, !tbaa !105
  %41 = load ptr, ptr %36, align 8, !tbaa !127
  store ptr %3, ptr %41, align 8, !tbaa !105
  br label %54

42:                                               ; preds = %32
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %44 = load ptr, ptr %43, align 8, !tbaa !104
  store ptr %44, ptr %3, align 8, !tbaa !105
  store ptr %3, ptr %43, align 8, !tbaa !104
  %45 = load ptr, ptr %3, align 8, !tbaa !105
  %46 = icmp eq ptr %45, null
  br i1 %46, label %53, label %47

47:                                               ; preds = %42
  %48 = load i64, ptr %9, align 8, !tbaa !23
  %49 = getelementptr inbounds nuw i8, ptr %45, i64 48
  %50 = load i64, ptr %49, align 8, !tbaa !128
  %51 = urem i64 %50, %48
  %52 = getelementptr inbounds nuw ptr, ptr %35, i64 %51
  store ptr %3, ptr %52, align 8, !tbaa !127
  br label %53

53:                                               ; preds = %47, %42
  store ptr %43, ptr %36, align 8, !tbaa !127
  br label %54

54:                                               ; preds = %39, %53
  %55 = load i64, ptr %11, align 8, !tbaa !139
  %56 = add i64 %55, 1
  store i64 %56, ptr %11, align 8, !tbaa !139
  %57 = ptrtoint ptr %3 to i64
  ret i64 %57
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE12_Scoped_nodeD2Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #8 comdat personality ptr @__gxx_personality_v0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !137
  %4 = icmp eq ptr %3, null
  br i1 %4, label %22, label %5

5:                                                ; preds = %1
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %8 = load ptr, ptr %7, align 8, !tbaa !30
  %9 = icmp eq ptr %8, null
  br i1 %9, label %14, label %10

10:                                               ; preds = %5
  %11 = load ptr, ptr %8, align 8, !tbaa !28
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %13 = load ptr, ptr %12, align 8
  tail call void %13(ptr noundef nonnull align 8 dereferenceable(16) %8) #31
  br label %14

14:                                               ; preds = %10, %5
  store ptr null, ptr %7, align 8, !tbaa !30
  %15 = load ptr, ptr %6, align 8, !tbaa !32
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %17 = icmp eq ptr %15, %16
  br i1 %17, label %21, label %18

18:                                               ; preds = %14
  %19 = load i64, ptr %16, align 8, !tbaa !35
  %20 = add i64 %19, 1
  tail call void @_ZdlPvm(ptr noundef %15, i64 noundef %20) #33
  br label %21

21:                                               ; preds = %14, %18
  tail call void @_ZdlPvm(ptr noundef nonnull %3, i64 noundef 56) #33
  br label %22

22:                                               ; preds = %21, %1
  ret void
}

declare noundef i64 @_ZSt11_Hash_bytesPKvmm(ptr noundef, i64 noundef, i64 noundef) local_unnamed_addr #0

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @memcmp(ptr noundef captures(none), ptr noundef captures(none), i64 noundef) local_unnamed_addr #17

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt8__detail16_Hashtable_allocISaINS_10_Hash_nodeISt4pairIKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt10unique_ptrI7AccountSt14default_deleteISB_EEELb1EEEEE16_M_allocate_nodeIJRKSt21piecewise_construct_tSt5tupleIJRS9_EESN_IJEEEEEPSG_DpOT_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 1 dereferenceable(1) %1, ptr noundef nonnull align 8 dereferenceable(8) %2, ptr noundef nonnull align 1 dereferenceable(1) %3) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %5 = alloca i64, align 8
  %6 = tail call noalias noundef nonnull dereferenceable(56) ptr @_Znwm(i64 noundef 56) #32
  store ptr null, ptr %6, align 8, !tbaa !105
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %8 = load i64, ptr %2, align 8, !tbaa !131
  %9 = inttoptr i64 %8 to ptr
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store ptr %10, ptr %7, align 8, !tbaa !47
  %11 = load ptr, ptr %9, align 8, !tbaa !32
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %13 = load i64, ptr %12, align 8, !tbaa !48
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #31
  store i64 %13, ptr %5, align 8, !tbaa !10
  %14 = icmp ugt i64 %13, 15
  br i1 %14, label %15, label %19

15:                                               ; preds = %4
  %16 = invoke noundef ptr @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE9_M_createERmm(ptr noundef nonnull align 8 dereferenceable(40) %7, ptr noundef nonnull align 8 dereferenceable(8) %5, i64 noundef 0)
          to label %17 unwind label %30

17:                                               ; preds = %15
  store ptr %16, ptr %7, align 8, !tbaa !32
  %18 = load i64, ptr %5, align 8, !tbaa !10
  store i64 %18, ptr %10, align 8, !tbaa !35
  br label %19

19:                                               ; preds = %17, %4
  %20 = phi ptr [ %16, %17 ], [ %10, %4 ]
  switch i64 %13, label %23 [
    i64 1, label %21
    i64 0, label %24
  ]

21:                                               ; preds = %19
  %22 = load i8, ptr %11, align 1, !tbaa !35
  store i8 %22, ptr %20, align 1, !tbaa !35
  br label %24

23:                                               ; preds = %19
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %20, ptr align 1 %11, i64 %13, i1 false)
  br label %24

24:                                               ; preds = %23, %21, %19
  %25 = load i64, ptr %5, align 8, !tbaa !10
  %26 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i64 %25, ptr %26, align 8, !tbaa !48
  %27 = load ptr, ptr %7, align 8, !tbaa !32
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 %25
  store i8 0, ptr %28, align 1, !tbaa !35
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  %29 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store ptr null, ptr %29, align 8, !tbaa !140
  ret ptr %6

30:                                               ; preds = %15
  %31 = landingpad { ptr, i32 }
          catch ptr null
  %32 = extractvalue { ptr, i32 } %31, 0
  %33 = call ptr @__cxa_begin_catch(ptr %32) #31
  call void @_ZdlPvm(ptr noundef nonnull %6, i64 noundef 56) #33
  invoke void @__cxa_rethrow() #34
          to label %40 unwind label %34

34:                                               ; preds = %30
  %35 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %36 unwind label %37

36:                                               ; preds = %34
  resume { ptr, i32 } %35

37:                                               ; preds = %34
  %38 = landingpad { ptr, i32 }
          catch ptr null
  %39 = extractvalue { ptr, i32 } %38, 0
  call void @__clang_call_terminate(ptr %39) #35
  unreachable

40:                                               ; preds = %30
  unreachable
}

declare void @__cxa_rethrow() local_unnamed_addr

; Function Attrs: noreturn
declare void @_ZSt28__throw_bad_array_new_lengthv() local_unnamed_addr #18

; Function Attrs: noreturn
declare void @_ZSt17__throw_bad_allocv() local_unnamed_addr #18

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #19

declare noundef ptr @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE9_M_createERmm(ptr noundef nonnull align 8 dereferenceable(32), ptr noundef nonnull align 8 dereferenceable(8), i64 noundef) local_unnamed_addr #0

declare [2 x i64] @_ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm(ptr noundef nonnull align 8 dereferenceable(16), i64 noundef, i64 noundef, i64 noundef) local_unnamed_addr #0

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE13_M_rehash_auxEmSt17integral_constantIbLb1EE(ptr noundef nonnull align 8 dereferenceable(56) %0, i64 noundef %1, i64 %2) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %4 = icmp eq i64 %1, 1
  br i1 %4, label %5, label %7, !prof !142

5:                                                ; preds = %3
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store ptr null, ptr %6, align 8, !tbaa !143
  br label %16

7:                                                ; preds = %3
  %8 = icmp ugt i64 %1, 1152921504606846975
  br i1 %8, label %9, label %13, !prof !142

9:                                                ; preds = %7
  %10 = icmp ugt i64 %1, 2305843009213693951
  br i1 %10, label %11, label %12

11:                                               ; preds = %9
  tail call void @_ZSt28__throw_bad_array_new_lengthv() #34
  unreachable

12:                                               ; preds = %9
  tail call void @_ZSt17__throw_bad_allocv() #34
  unreachable

13:                                               ; preds = %7
  %14 = shl nuw nsw i64 %1, 3
  %15 = tail call noalias noundef nonnull ptr @_Znwm(i64 noundef %14) #32
  tail call void @llvm.memset.p0.i64(ptr nonnull align 8 %15, i8 0, i64 %14, i1 false)
  br label %16

16:                                               ; preds = %5, %13
  %17 = phi ptr [ %6, %5 ], [ %15, %13 ]
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %19 = load ptr, ptr %18, align 8, !tbaa !104
  store ptr null, ptr %18, align 8, !tbaa !104
  %20 = icmp eq ptr %19, null
  br i1 %20, label %43, label %21

21:                                               ; preds = %16, %40
  %22 = phi ptr [ %24, %40 ], [ %19, %16 ]
  %23 = phi i64 [ %41, %40 ], [ 0, %16 ]
  %24 = load ptr, ptr %22, align 8, !tbaa !105
  %25 = getelementptr inbounds nuw i8, ptr %22, i64 48
  %26 = load i64, ptr %25, align 8, !tbaa !128
  %27 = urem i64 %26, %1
  %28 = getelementptr inbounds nuw ptr, ptr %17, i64 %27
  %29 = load ptr, ptr %28, align 8, !tbaa !127
  %30 = icmp eq ptr %29, null
  br i1 %30, label %31, label %37

31:                                               ; preds = %21
  %32 = load ptr, ptr %18, align 8, !tbaa !104
  store ptr %32, ptr %22, align 8, !tbaa !105
  store ptr %22, ptr %18, align 8, !tbaa !104
  store ptr %18, ptr %28, align 8, !tbaa !127
  %33 = load ptr, ptr %22, align 8, !tbaa !105
  %34 = icmp eq ptr %33, null
  br i1 %34, label %40, label %35

35:                                               ; preds = %31
  %36 = getelementptr inbounds nuw ptr, ptr %17, i64 %23
  store ptr %22, ptr %36, align 8, !tbaa !127
  br label %40

37:                                               ; preds = %21
  %38 = load ptr, ptr %29, align 8, !tbaa !105
  store ptr %38, ptr %22, align 8, !tbaa !105
  %39 = load ptr, ptr %28, align 8, !tbaa !127
  store ptr %22, ptr %39, align 8, !tbaa !105
  br label %40

40:                                               ; preds = %31, %35, %37
  %41 = phi i64 [ %23, %37 ], [ %27, %35 ], [ %27, %31 ]
  %42 = icmp eq ptr %24, null
  br i1 %42, label %43, label %21, !llvm.loop !144

43:                                               ; preds = %40, %16
  %44 = load ptr, ptr %0, align 8, !tbaa !15
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %46 = icmp eq ptr %44, %45
  br i1 %46, label %51, label %47

47:                                               ; preds = %43
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %49 = load i64, ptr %48, align 8, !tbaa !23
  %50 = shl i64 %49, 3
  tail call void @_ZdlPvm(ptr noundef %44, i64 noundef %50) #33
  br label %51

51:                                               ; preds = %43, %47
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %1, ptr %52, align 8, !tbaa !23
  store ptr %17, ptr %0, align 8, !tbaa !15
  ret void
}

declare noundef nonnull align 8 dereferenceable(32) ptr @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE10_M_replaceEmmPKcm(ptr noundef nonnull align 8 dereferenceable(32), i64 noundef, i64 noundef, ptr noundef, i64 noundef) local_unnamed_addr #0

declare void @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE12_M_constructEmc(ptr noundef nonnull align 8 dereferenceable(32), i64 noundef, i8 noundef) local_unnamed_addr #0

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local i64 @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE4findERS7_(ptr noundef nonnull align 8 dereferenceable(56) %0, ptr noundef nonnull align 8 dereferenceable(32) %1) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = load i64, ptr %3, align 8, !tbaa !139
  %5 = icmp ugt i64 %4, 20
  br i1 %5, label %29, label %6

6:                                                ; preds = %2
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8, !tbaa !105
  %9 = icmp eq ptr %8, null
  br i1 %9, label %74, label %10

10:                                               ; preds = %6
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %12 = load i64, ptr %11, align 8, !tbaa !48
  %13 = icmp eq i64 %12, 0
  %14 = load ptr, ptr %1, align 8
  br label %15

15:                                               ; preds = %10, %26
  %16 = phi ptr [ %8, %10 ], [ %27, %26 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 16
  %19 = load i64, ptr %18, align 8, !tbaa !48
  %20 = icmp eq i64 %12, %19
  br i1 %20, label %21, label %26

21:                                               ; preds = %15
  br i1 %13, label %74, label %22

22:                                               ; preds = %21
  %23 = load ptr, ptr %17, align 8, !tbaa !32
  %24 = tail call i32 @bcmp(ptr %14, ptr %23, i64 %12)
  %25 = icmp eq i32 %24, 0
  br i1 %25, label %74, label %26

26:                                               ; preds = %15, %22
  %27 = load ptr, ptr %16, align 8, !tbaa !105
  %28 = icmp eq ptr %27, null
  br i1 %28, label %74, label %15, !llvm.loop !145

29:                                               ; preds = %2
  %30 = load ptr, ptr %1, align 8, !tbaa !32
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %32 = load i64, ptr %31, align 8, !tbaa !48
  %33 = invoke noundef i64 @_ZSt11_Hash_bytesPKvmm(ptr noundef %30, i64 noundef %32, i64 noundef 3339675911)
          to label %37 unwind label %34

34:                                               ; preds = %29
  %35 = landingpad { ptr, i32 }
          catch ptr null
  %36 = extractvalue { ptr, i32 } %35, 0
  tail call void @__clang_call_terminate(ptr %36) #35
  unreachable

37:                                               ; preds = %29
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %39 = load i64, ptr %38, align 8, !tbaa !23
  %40 = urem i64 %33, %39
  %41 = load ptr, ptr %0, align 8, !tbaa !15
  %42 = getelementptr inbounds nuw ptr, ptr %41, i64 %40
  %43 = load ptr, ptr %42, align 8, !tbaa !127
  %44 = icmp eq ptr %43, null
  br i1 %44, label %74, label %45

45:                                               ; preds = %37
  %46 = load ptr, ptr %43, align 8, !tbaa !105
  %47 = load i64, ptr %31, align 8
  %48 = icmp eq i64 %47, 0
  %49 = load ptr, ptr %1, align 8
  %50 = getelementptr inbounds nuw i8, ptr %46, i64 48
  %51 = load i64, ptr %50, align 8, !tbaa !128
  br label %52

52:                                               ; preds = %69, %45
  %53 = phi i64 [ %51, %45 ], [ %71, %69 ]
  %54 = phi ptr [ %46, %45 ], [ %67, %69 ]
  %55 = getelementptr inbounds nuw i8, ptr %54, i64 8
  %56 = icmp eq i64 %33, %53
  br i1 %56, label %57, label %66

57:                                               ; preds = %52
  %58 = getelementptr inbounds nuw i8, ptr %54, i64 16
  %59 = load i64, ptr %58, align 8, !tbaa !48
  %60 = icmp eq i64 %47, %59
  br i1 %60, label %61, label %66

61:                                               ; preds = %57
  br i1 %48, label %74, label %62

62:                                               ; preds = %61
  %63 = load ptr, ptr %55, align 8, !tbaa !32
  %64 = tail call i32 @bcmp(ptr %49, ptr %63, i64 %47)
  %65 = icmp eq i32 %64, 0
  br i1 %65, label %74, label %66

66:                                               ; preds = %62, %57, %52
  %67 = load ptr, ptr %54, align 8, !tbaa !105
  %68 = icmp eq ptr %67, null
  br i1 %68, label %74, label %69

69:                                               ; preds = %66
  %70 = getelementptr inbounds nuw i8, ptr %67, i64 48
  %71 = load i64, ptr %70, align 8, !tbaa !128
  %72 = urem i64 %71, %39
  %73 = icmp eq i64 %72, %40
  br i1 %73, label %52, label %74, !llvm.loop !130

74:                                               ; preds = %22, %26, %21, %69, %66, %62, %61, %6, %37
  %75 = phi ptr [ %54, %61 ], [ null, %37 ], [ null, %6 ], [ %54, %62 ], [ null, %66 ], [ null, %69 ], [ %16, %22 ], [ %16, %21 ], [ null, %26 ]
  %76 = ptrtoint ptr %75 to i64
  ret i64 %76
}

; Function Attrs: noreturn
declare void @_ZSt20__throw_out_of_rangePKc(ptr noundef) local_unnamed_addr #18

declare ptr @__cxa_allocate_exception(i64) local_unnamed_addr

declare void @__cxa_free_exception(ptr) local_unnamed_addr

; Function Attrs: nounwind
declare void @_ZNSt13runtime_errorD2Ev(ptr noundef nonnull align 8 dereferenceable(16)) unnamed_addr #1

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #20

declare void @_ZNSt13runtime_errorC2EPKc(ptr noundef nonnull align 8 dereferenceable(16), ptr noundef) unnamed_addr #0

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN9OverdrawnD0Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #13 comdat {
  tail call void @_ZNSt13runtime_errorD2Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #31
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i64 noundef 24) #33
  ret void
}

; Function Attrs: nounwind
declare noundef ptr @_ZNKSt13runtime_error4whatEv(ptr noundef nonnull align 8 dereferenceable(16)) unnamed_addr #1

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE17_M_realloc_insertIJRlRKS6_EEEvN9__gnu_cxx17__normal_iteratorIPS7_S9_EEDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr %1, ptr noundef nonnull align 8 dereferenceable(8) %2, ptr noundef nonnull align 8 dereferenceable(32) %3) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %5 = alloca i64, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !74
  %8 = load ptr, ptr %0, align 8, !tbaa !77
  %9 = ptrtoint ptr %7 to i64
  %10 = ptrtoint ptr %8 to i64
  %11 = sub i64 %9, %10
  %12 = icmp eq i64 %11, 9223372036854775800
  br i1 %12, label %13, label %14

13:                                               ; preds = %4
  tail call void @_ZSt20__throw_length_errorPKc(ptr noundef nonnull @.str.10) #34
  unreachable

14:                                               ; preds = %4
  %15 = sdiv exact i64 %11, 40
  %16 = tail call i64 @llvm.umax.i64(i64 %15, i64 1)
  %17 = add nsw i64 %16, %15
  %18 = icmp ult i64 %17, %15
  %19 = tail call i64 @llvm.umin.i64(i64 %17, i64 230584300921369395)
  %20 = select i1 %18, i64 230584300921369395, i64 %19
  %21 = ptrtoint ptr %1 to i64
  %22 = sub i64 %21, %10
  %23 = icmp ne i64 %20, 0
  tail call void @llvm.assume(i1 %23)
  %24 = mul nuw nsw i64 %20, 40
  %25 = tail call noalias noundef nonnull ptr @_Znwm(i64 noundef %24) #32
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 %22
  %27 = load i64, ptr %2, align 8, !tbaa !10
  store i64 %27, ptr %26, align 8, !tbaa !72
  %28 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %29 = getelementptr inbounds nuw i8, ptr %26, i64 24
  store ptr %29, ptr %28, align 8, !tbaa !47
  %30 = load ptr, ptr %3, align 8, !tbaa !32
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %32 = load i64, ptr %31, align 8, !tbaa !48
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #31
  store i64 %32, ptr %5, align 8, !tbaa !10
  %33 = icmp ugt i64 %32, 15
  br i1 %33, label %34, label %38

34:                                               ; preds = %14
  %35 = invoke noundef ptr @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE9_M_createERmm(ptr noundef nonnull align 8 dereferenceable(32) %28, ptr noundef nonnull align 8 dereferenceable(8) %5, i64 noundef 0)
          to label %36 unwind label %119

36:                                               ; preds = %34
  store ptr %35, ptr %28, align 8, !tbaa !32
  %37 = load i64, ptr %5, align 8, !tbaa !10
  store i64 %37, ptr %29, align 8, !tbaa !35
  br label %38

38:                                               ; preds = %36, %14
  %39 = phi ptr [ %35, %36 ], [ %29, %14 ]
  switch i64 %32, label %42 [
    i64 1, label %40
    i64 0, label %43
  ]

40:                                               ; preds = %38
  %41 = load i8, ptr %30, align 1, !tbaa !35
  store i8 %41, ptr %39, align 1, !tbaa !35
  br label %43

42:                                               ; preds = %38
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %39, ptr align 1 %30, i64 %32, i1 false)
  br label %43

43:                                               ; preds = %42, %40, %38
  %44 = load i64, ptr %5, align 8, !tbaa !10
  %45 = getelementptr inbounds nuw i8, ptr %26, i64 16
  store i64 %44, ptr %45, align 8, !tbaa !48
  %46 = load ptr, ptr %28, align 8, !tbaa !32
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 %44
  store i8 0, ptr %47, align 1, !tbaa !35
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  %48 = icmp eq ptr %8, %1
  br i1 %48, label %76, label %49

49:                                               ; preds = %43, %69
  %50 = phi ptr [ %74, %69 ], [ %25, %43 ]
  %51 = phi ptr [ %73, %69 ], [ %8, %43 ]
  call void @llvm.experimental.noalias.scope.decl(metadata !146)
  call void @llvm.experimental.noalias.scope.decl(metadata !149)
  %52 = load i64, ptr %51, align 8, !tbaa !72, !alias.scope !149, !noalias !146
  store i64 %52, ptr %50, align 8, !tbaa !72, !alias.scope !146, !noalias !149
  %53 = getelementptr inbounds nuw i8, ptr %50, i64 8
  %54 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %55 = getelementptr inbounds nuw i8, ptr %50, i64 24
  store ptr %55, ptr %53, align 8, !tbaa !47, !alias.scope !146, !noalias !149
  %56 = load ptr, ptr %54, align 8, !tbaa !32, !alias.scope !149, !noalias !146
  %57 = getelementptr inbounds nuw i8, ptr %51, i64 24
  %58 = icmp eq ptr %56, %57
  br i1 %58, label %59, label %65

59:                                               ; preds = %49
  %60 = getelementptr inbounds nuw i8, ptr %51, i64 16
  %61 = load i64, ptr %60, align 8, !tbaa !48, !alias.scope !149, !noalias !146
  %62 = add i64 %61, 1
  %63 = icmp eq i64 %62, 0
  br i1 %63, label %69, label %64

64:                                               ; preds = %59
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %55, ptr nonnull align 8 %57, i64 %62, i1 false), !alias.scope !151
  br label %69

65:                                               ; preds = %49
  store ptr %56, ptr %53, align 8, !tbaa !32, !alias.scope !146, !noalias !149
  %66 = load i64, ptr %57, align 8, !tbaa !35, !alias.scope !149, !noalias !146
  store i64 %66, ptr %55, align 8, !tbaa !35, !alias.scope !146, !noalias !149
  %67 = getelementptr inbounds nuw i8, ptr %51, i64 16
  %68 = load i64, ptr %67, align 8, !tbaa !48, !alias.scope !149, !noalias !146
  br label %69

69:                                               ; preds = %65, %64, %59
  %70 = phi i64 [ %68, %65 ], [ %61, %64 ], [ -1, %59 ]
  %71 = getelementptr inbounds nuw i8, ptr %51, i64 16
  %72 = getelementptr inbounds nuw i8, ptr %50, i64 16
  store i64 %70, ptr %72, align 8, !tbaa !48, !alias.scope !146, !noalias !149
  store ptr %57, ptr %54, align 8, !tbaa !32, !alias.scope !149, !noalias !146
  store i64 0, ptr %71, align 8, !tbaa !48, !alias.scope !149, !noalias !146
  store i8 0, ptr %57, align 8, !tbaa !35, !alias.scope !149, !noalias !146
  %73 = getelementptr inbounds nuw i8, ptr %51, i64 40
  %74 = getelementptr inbounds nuw i8, ptr %50, i64 40
  %75 = icmp eq ptr %73, %1
  br i1 %75, label %76, label %49, !llvm.loop !152

76:                                               ; preds = %69, %43
  %77 = phi ptr [ %25, %43 ], [ %74, %69 ]
  %78 = getelementptr inbounds nuw i8, ptr %77, i64 40
  %79 = icmp eq ptr %1, %7
  br i1 %79, label %107, label %80

80:                                               ; preds = %76, %100
  %81 = phi ptr [ %105, %100 ], [ %78, %76 ]
  %82 = phi ptr [ %104, %100 ], [ %1, %76 ]
  call void @llvm.experimental.noalias.scope.decl(metadata !153)
  call void @llvm.experimental.noalias.scope.decl(metadata !156)
  %83 = load i64, ptr %82, align 8, !tbaa !72, !alias.scope !156, !noalias !153
  store i64 %83, ptr %81, align 8, !tbaa !72, !alias.scope !153, !noalias !156
  %84 = getelementptr inbounds nuw i8, ptr %81, i64 8
  %85 = getelementptr inbounds nuw i8, ptr %82, i64 8
  %86 = getelementptr inbounds nuw i8, ptr %81, i64 24
  store ptr %86, ptr %84, align 8, !tbaa !47, !alias.scope !153, !noalias !156
  %87 = load ptr, ptr %85, align 8, !tbaa !32, !alias.scope !156, !noalias !153
  %88 = getelementptr inbounds nuw i8, ptr %82, i64 24
  %89 = icmp eq ptr %87, %88
  br i1 %89, label %90, label %96

90:                                               ; preds = %80
  %91 = getelementptr inbounds nuw i8, ptr %82, i64 16
  %92 = load i64, ptr %91, align 8, !tbaa !48, !alias.scope !156, !noalias !153
  %93 = add i64 %92, 1
  %94 = icmp eq i64 %93, 0
  br i1 %94, label %100, label %95

95:                                               ; preds = %90
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %86, ptr nonnull align 8 %88, i64 %93, i1 false), !alias.scope !158
  br label %100

96:                                               ; preds = %80
  store ptr %87, ptr %84, align 8, !tbaa !32, !alias.scope !153, !noalias !156
  %97 = load i64, ptr %88, align 8, !tbaa !35, !alias.scope !156, !noalias !153
  store i64 %97, ptr %86, align 8, !tbaa !35, !alias.scope !153, !noalias !156
  %98 = getelementptr inbounds nuw i8, ptr %82, i64 16
  %99 = load i64, ptr %98, align 8, !tbaa !48, !alias.scope !156, !noalias !153
  br label %100

100:                                              ; preds = %96, %95, %90
  %101 = phi i64 [ %99, %96 ], [ %92, %95 ], [ -1, %90 ]
  %102 = getelementptr inbounds nuw i8, ptr %82, i64 16
  %103 = getelementptr inbounds nuw i8, ptr %81, i64 16
  store i64 %101, ptr %103, align 8, !tbaa !48, !alias.scope !153, !noalias !156
  store ptr %88, ptr %85, align 8, !tbaa !32, !alias.scope !156, !noalias !153
  store i64 0, ptr %102, align 8, !tbaa !48, !alias.scope !156, !noalias !153
  store i8 0, ptr %88, align 8, !tbaa !35, !alias.scope !156, !noalias !153
  %104 = getelementptr inbounds nuw i8, ptr %82, i64 40
  %105 = getelementptr inbounds nuw i8, ptr %81, i64 40
  %106 = icmp eq ptr %104, %7
  br i1 %106, label %107, label %80, !llvm.loop !152

107:                                              ; preds = %100, %76
  %108 = phi ptr [ %78, %76 ], [ %105, %100 ]
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %110 = icmp eq ptr %8, null
  br i1 %110, label %115, label %111

111:                                              ; preds = %107
  %112 = load ptr, ptr %109, align 8, !tbaa !78
  %113 = ptrtoint ptr %112 to i64
  %114 = sub i64 %113, %10
  call void @_ZdlPvm(ptr noundef nonnull %8, i64 noundef %114) #33
  br label %115

115:                                              ; preds = %107, %111
  store ptr %25, ptr %0, align 8, !tbaa !77
  store ptr %108, ptr %6, align 8, !tbaa !74
  %116 = getelementptr inbounds nuw %"struct.std::pair", ptr %25, i64 %20
  store ptr %116, ptr %109, align 8, !tbaa !78
  ret void

117:                                              ; preds = %119
  %118 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %123 unwind label %124

119:                                              ; preds = %34
  %120 = landingpad { ptr, i32 }
          catch ptr null
  %121 = extractvalue { ptr, i32 } %120, 0
  %122 = call ptr @__cxa_begin_catch(ptr %121) #31
  call void @_ZdlPvm(ptr noundef nonnull %25, i64 noundef %24) #33
  invoke void @__cxa_rethrow() #34
          to label %127 unwind label %117

123:                                              ; preds = %117
  resume { ptr, i32 } %118

124:                                              ; preds = %117
  %125 = landingpad { ptr, i32 }
          catch ptr null
  %126 = extractvalue { ptr, i32 } %125, 0
  call void @__clang_call_terminate(ptr %126) #35
  unreachable

127:                                              ; preds = %119
  unreachable
}

; Function Attrs: noreturn
declare void @_ZSt20__throw_length_errorPKc(ptr noundef) local_unnamed_addr #18

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt16__introsort_loopISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElNS1_5__ops15_Iter_less_iterEEvT_SJ_T0_T1_(ptr dead_on_return noundef %0, ptr dead_on_return noundef %1, i64 noundef %2, i64 %3) local_unnamed_addr #6 comdat {
  %5 = alloca %"class.std::reverse_iterator", align 8
  %6 = alloca %"class.std::reverse_iterator", align 8
  %7 = alloca %"class.std::reverse_iterator", align 8
  %8 = alloca %"class.std::reverse_iterator", align 8
  %9 = alloca %"class.std::reverse_iterator", align 8
  %10 = alloca %"class.std::reverse_iterator", align 8
  %11 = alloca %"class.std::reverse_iterator", align 8
  %12 = alloca %"class.std::reverse_iterator", align 8
  %13 = alloca %"class.std::reverse_iterator", align 8
  %14 = alloca %"class.std::reverse_iterator", align 8
  %15 = alloca %"struct.__gnu_cxx::__ops::_Iter_less_iter", align 4
  %16 = alloca %"class.std::reverse_iterator", align 8
  %17 = alloca %"class.std::reverse_iterator", align 8
  %18 = alloca %"class.std::reverse_iterator", align 8
  %19 = alloca %"class.std::reverse_iterator", align 8
  %20 = alloca %"class.std::reverse_iterator", align 8
  %21 = alloca %"class.std::reverse_iterator", align 8
  %22 = load ptr, ptr %0, align 8
  %23 = ptrtoint ptr %22 to i64
  %24 = load ptr, ptr %1, align 8
  %25 = ptrtoint ptr %24 to i64
  %26 = sub i64 %23, %25
  %27 = icmp sgt i64 %26, 640
  br i1 %27, label %28, label %62

28:                                               ; preds = %4, %45
  %29 = phi i64 [ %57, %45 ], [ %25, %4 ]
  %30 = phi i64 [ %59, %45 ], [ %23, %4 ]
  %31 = phi i64 [ %46, %45 ], [ %2, %4 ]
  %32 = icmp eq i64 %31, 0
  br i1 %32, label %33, label %45

33:                                               ; preds = %28
  call void @llvm.lifetime.start.p0(ptr nonnull %15)
  call void @llvm.lifetime.start.p0(ptr nonnull %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %17)
  call void @llvm.lifetime.start.p0(ptr nonnull %18)
  store i8 0, ptr %15, align 4
  store i64 %30, ptr %16, align 8, !tbaa !70
  store i64 %29, ptr %17, align 8, !tbaa !70
  store i64 %29, ptr %18, align 8, !tbaa !70
  call void @_ZSt13__heap_selectISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_T0_(ptr dead_on_return noundef nonnull %16, ptr dead_on_return noundef nonnull %17, ptr dead_on_return noundef nonnull %18, i64 0)
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  call void @llvm.lifetime.start.p0(ptr nonnull %14)
  %34 = sub i64 %30, %29
  %35 = icmp sgt i64 %34, 40
  br i1 %35, label %36, label %44

36:                                               ; preds = %33
  %37 = inttoptr i64 %29 to ptr
  br label %38

38:                                               ; preds = %38, %36
  %39 = phi ptr [ %40, %38 ], [ %37, %36 ]
  %40 = getelementptr inbounds nuw i8, ptr %39, i64 40
  store i64 %30, ptr %12, align 8, !tbaa !70
  %41 = ptrtoint ptr %40 to i64
  store i64 %41, ptr %13, align 8, !tbaa !70
  store i64 %41, ptr %14, align 8, !tbaa !70
  call void @_ZSt10__pop_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_RT0_(ptr dead_on_return noundef nonnull %12, ptr dead_on_return noundef nonnull %13, ptr dead_on_return noundef nonnull %14, ptr noundef nonnull align 1 dereferenceable(1) %15)
  %42 = sub i64 %30, %41
  %43 = icmp sgt i64 %42, 40
  br i1 %43, label %38, label %44, !llvm.loop !159

44:                                               ; preds = %38, %33
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  call void @llvm.lifetime.end.p0(ptr nonnull %14)
  call void @llvm.lifetime.end.p0(ptr nonnull %15)
  call void @llvm.lifetime.end.p0(ptr nonnull %16)
  call void @llvm.lifetime.end.p0(ptr nonnull %17)
  call void @llvm.lifetime.end.p0(ptr nonnull %18)
  br label %62

45:                                               ; preds = %28
  %46 = add nsw i64 %31, -1
  call void @llvm.lifetime.start.p0(ptr nonnull %19) #31
  %47 = inttoptr i64 %30 to ptr
  %48 = inttoptr i64 %29 to ptr
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  %49 = sub i64 %30, %29
  %50 = sdiv i64 %49, -80
  %51 = getelementptr inbounds %"struct.std::pair", ptr %47, i64 %50
  store i64 %30, ptr %5, align 8, !tbaa !70, !noalias !160
  %52 = getelementptr inbounds i8, ptr %47, i64 -40
  store ptr %52, ptr %6, align 8, !tbaa !70, !alias.scope !163, !noalias !160
  %53 = ptrtoint ptr %51 to i64
  store i64 %53, ptr %7, align 8, !tbaa !70, !noalias !160
  %54 = getelementptr inbounds nuw i8, ptr %48, i64 40
  store ptr %54, ptr %8, align 8, !tbaa !70, !alias.scope !166, !noalias !160
  call void @_ZSt22__move_median_to_firstISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_SJ_T0_(ptr dead_on_return noundef nonnull %5, ptr dead_on_return noundef nonnull %6, ptr dead_on_return noundef nonnull %7, ptr dead_on_return noundef nonnull %8, i64 0), !noalias !160
  store ptr %52, ptr %9, align 8, !tbaa !70, !alias.scope !169, !noalias !160
  store i64 %29, ptr %10, align 8, !tbaa !70, !noalias !160
  store i64 %30, ptr %11, align 8, !tbaa !70, !noalias !160
  call void @_ZSt21__unguarded_partitionISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEET_SJ_SJ_SJ_T0_(ptr dead_on_unwind nonnull writable sret(%"class.std::reverse_iterator") align 8 %19, ptr dead_on_return noundef nonnull %9, ptr dead_on_return noundef nonnull %10, ptr dead_on_return noundef nonnull %11, i64 0)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  %55 = load i64, ptr %19, align 8, !tbaa !70
  store i64 %55, ptr %20, align 8, !tbaa !70
  %56 = load i64, ptr %1, align 8, !tbaa !70
  store i64 %56, ptr %21, align 8, !tbaa !70
  call void @_ZSt16__introsort_loopISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElNS1_5__ops15_Iter_less_iterEEvT_SJ_T0_T1_(ptr dead_on_return noundef nonnull %20, ptr dead_on_return noundef nonnull %21, i64 noundef %46, i64 0)
  %57 = load i64, ptr %19, align 8
  store i64 %57, ptr %1, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %19) #31
  %58 = load ptr, ptr %0, align 8
  %59 = ptrtoint ptr %58 to i64
  %60 = sub i64 %59, %57
  %61 = icmp sgt i64 %60, 640
  br i1 %61, label %28, label %62, !llvm.loop !172

62:                                               ; preds = %45, %4, %44
  ret void
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt13__heap_selectISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_T0_(ptr dead_on_return noundef %0, ptr dead_on_return noundef %1, ptr dead_on_return noundef %2, i64 %3) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %5 = alloca %"struct.__gnu_cxx::__ops::_Iter_less_iter", align 4
  %6 = alloca %"class.std::reverse_iterator", align 8
  %7 = alloca %"class.std::reverse_iterator", align 8
  %8 = alloca %"class.std::reverse_iterator", align 8
  %9 = alloca %"class.std::reverse_iterator", align 8
  %10 = alloca %"class.std::reverse_iterator", align 8
  %11 = trunc i64 %3 to i8
  store i8 %11, ptr %5, align 4
  %12 = load i64, ptr %0, align 8, !tbaa !70
  store i64 %12, ptr %6, align 8, !tbaa !70
  %13 = load i64, ptr %1, align 8, !tbaa !70
  store i64 %13, ptr %7, align 8, !tbaa !70
  call void @_ZSt11__make_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_RT0_(ptr dead_on_return noundef nonnull %6, ptr dead_on_return noundef nonnull %7, ptr noundef nonnull align 1 dereferenceable(1) %5)
  %14 = load i64, ptr %1, align 8, !tbaa !70
  %15 = inttoptr i64 %14 to ptr
  %16 = load ptr, ptr %2, align 8, !tbaa !70
  %17 = icmp ult ptr %16, %15
  br i1 %17, label %19, label %18

18:                                               ; preds = %57, %4
  ret void

19:                                               ; preds = %4, %57
  %20 = phi ptr [ %58, %57 ], [ %16, %4 ]
  %21 = phi ptr [ %24, %57 ], [ %15, %4 ]
  %22 = ptrtoint ptr %21 to i64
  %23 = load i64, ptr %0, align 8, !tbaa !70
  %24 = getelementptr inbounds i8, ptr %21, i64 -40
  %25 = inttoptr i64 %23 to ptr
  %26 = getelementptr inbounds i8, ptr %25, i64 -40
  %27 = load i64, ptr %24, align 8, !tbaa !72
  %28 = load i64, ptr %26, align 8, !tbaa !72
  %29 = icmp slt i64 %27, %28
  br i1 %29, label %54, label %30

30:                                               ; preds = %19
  %31 = icmp slt i64 %28, %27
  br i1 %31, label %57, label %32

32:                                               ; preds = %30
  %33 = getelementptr inbounds i8, ptr %21, i64 -24
  %34 = load i64, ptr %33, align 8, !tbaa !48
  %35 = getelementptr inbounds i8, ptr %25, i64 -24
  %36 = load i64, ptr %35, align 8, !tbaa !48
  %37 = call i64 @llvm.umin.i64(i64 %36, i64 %34)
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %46, label %39

39:                                               ; preds = %32
  %40 = getelementptr inbounds i8, ptr %25, i64 -32
  %41 = getelementptr inbounds i8, ptr %21, i64 -32
  %42 = load ptr, ptr %40, align 8, !tbaa !32
  %43 = load ptr, ptr %41, align 8, !tbaa !32
  %44 = call i32 @memcmp(ptr noundef %43, ptr noundef %42, i64 noundef %37) #31
  %45 = icmp eq i32 %44, 0
  br i1 %45, label %46, label %51

46:                                               ; preds = %39, %32
  %47 = sub i64 %34, %36
  %48 = call i64 @llvm.smax.i64(i64 %47, i64 -2147483648)
  %49 = call i64 @llvm.smin.i64(i64 %48, i64 2147483647)
  %50 = trunc nsw i64 %49 to i32
  br label %51

51:                                               ; preds = %39, %46
  %52 = phi i32 [ %44, %39 ], [ %50, %46 ]
  %53 = icmp slt i32 %52, 0
  br i1 %53, label %54, label %57

54:                                               ; preds = %19, %51
  store i64 %23, ptr %8, align 8, !tbaa !70
  %55 = load i64, ptr %1, align 8, !tbaa !70
  store i64 %55, ptr %9, align 8, !tbaa !70
  store i64 %22, ptr %10, align 8, !tbaa !70
  call void @_ZSt10__pop_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_RT0_(ptr dead_on_return noundef nonnull %8, ptr dead_on_return noundef nonnull %9, ptr dead_on_return noundef nonnull %10, ptr noundef nonnull align 1 dereferenceable(1) %5)
  %56 = load ptr, ptr %2, align 8, !tbaa !70
  br label %57

57:                                               ; preds = %30, %51, %54
  %58 = phi ptr [ %20, %30 ], [ %20, %51 ], [ %56, %54 ]
  %59 = icmp ult ptr %58, %24
  br i1 %59, label %19, label %18, !llvm.loop !173
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt11__make_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_RT0_(ptr dead_on_return noundef %0, ptr dead_on_return noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca %"struct.std::pair", align 8
  %5 = alloca %"class.std::reverse_iterator", align 8
  %6 = alloca %"struct.std::pair", align 8
  %7 = load ptr, ptr %0, align 8, !tbaa !70
  %8 = ptrtoint ptr %7 to i64
  %9 = load ptr, ptr %1, align 8, !tbaa !70
  %10 = ptrtoint ptr %9 to i64
  %11 = sub i64 %8, %10
  %12 = sdiv exact i64 %11, 40
  %13 = icmp slt i64 %11, 80
  br i1 %13, label %88, label %14

14:                                               ; preds = %3
  %15 = add nsw i64 %12, -2
  %16 = lshr i64 %15, 1
  %17 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %18 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %19 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %21 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %22 = getelementptr inbounds nuw i8, ptr %6, i64 16
  br label %23

23:                                               ; preds = %73, %14
  %24 = phi i64 [ %16, %14 ], [ %67, %73 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #31
  %25 = load ptr, ptr %0, align 8, !tbaa !174, !noalias !176
  %26 = sub i64 0, %24
  %27 = getelementptr inbounds %"struct.std::pair", ptr %25, i64 %26
  %28 = getelementptr inbounds i8, ptr %27, i64 -40
  %29 = load i64, ptr %28, align 8, !tbaa !72
  store i64 %29, ptr %4, align 8, !tbaa !72
  %30 = getelementptr inbounds i8, ptr %27, i64 -32
  store ptr %18, ptr %17, align 8, !tbaa !47
  %31 = load ptr, ptr %30, align 8, !tbaa !32
  %32 = getelementptr inbounds i8, ptr %27, i64 -16
  %33 = icmp eq ptr %31, %32
  br i1 %33, label %34, label %40

34:                                               ; preds = %23
  %35 = getelementptr inbounds i8, ptr %27, i64 -24
  %36 = load i64, ptr %35, align 8, !tbaa !48
  %37 = add i64 %36, 1
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %42, label %39

39:                                               ; preds = %34
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %18, ptr nonnull align 8 %32, i64 %37, i1 false)
  br label %42

40:                                               ; preds = %23
  store ptr %31, ptr %17, align 8, !tbaa !32
  %41 = load i64, ptr %32, align 8, !tbaa !35
  store i64 %41, ptr %18, align 8, !tbaa !35
  br label %42

42:                                               ; preds = %34, %39, %40
  %43 = getelementptr inbounds i8, ptr %27, i64 -24
  %44 = load i64, ptr %43, align 8, !tbaa !48
  store i64 %44, ptr %19, align 8, !tbaa !48
  store ptr %32, ptr %30, align 8, !tbaa !32
  store i64 0, ptr %43, align 8, !tbaa !48
  store i8 0, ptr %32, align 8, !tbaa !35
  %45 = load i64, ptr %0, align 8, !tbaa !70
  store i64 %45, ptr %5, align 8, !tbaa !70
  %46 = load i64, ptr %4, align 8, !tbaa !72
  store i64 %46, ptr %6, align 8, !tbaa !72
  store ptr %21, ptr %20, align 8, !tbaa !47
  %47 = load ptr, ptr %17, align 8, !tbaa !32
  %48 = icmp eq ptr %47, %18
  br i1 %48, label %49, label %54

49:                                               ; preds = %42
  %50 = load i64, ptr %19, align 8, !tbaa !48
  %51 = add i64 %50, 1
  %52 = icmp eq i64 %51, 0
  br i1 %52, label %57, label %53

53:                                               ; preds = %49
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %21, ptr nonnull align 8 %18, i64 %51, i1 false)
  br label %57

54:                                               ; preds = %42
  store ptr %47, ptr %20, align 8, !tbaa !32
  %55 = load i64, ptr %18, align 8, !tbaa !35
  store i64 %55, ptr %21, align 8, !tbaa !35
  %56 = load i64, ptr %19, align 8, !tbaa !48
  br label %57

57:                                               ; preds = %49, %53, %54
  %58 = phi i64 [ -1, %49 ], [ %50, %53 ], [ %56, %54 ]
  store i64 %58, ptr %22, align 8, !tbaa !48
  store ptr %18, ptr %17, align 8, !tbaa !32
  store i64 0, ptr %19, align 8, !tbaa !48
  store i8 0, ptr %18, align 8, !tbaa !35
  invoke void @_ZSt13__adjust_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElSA_NS1_5__ops15_Iter_less_iterEEvT_T0_SK_T1_T2_(ptr dead_on_return noundef nonnull %5, i64 noundef %24, i64 noundef %12, ptr noundef nonnull %6, i64 0)
          to label %59 unwind label %74

59:                                               ; preds = %57
  %60 = load ptr, ptr %20, align 8, !tbaa !32
  %61 = icmp eq ptr %60, %21
  br i1 %61, label %65, label %62

62:                                               ; preds = %59
  %63 = load i64, ptr %21, align 8, !tbaa !35
  %64 = add i64 %63, 1
  call void @_ZdlPvm(ptr noundef %60, i64 noundef %64) #33
  br label %65

65:                                               ; preds = %59, %62
  %66 = icmp eq i64 %24, 0
  %67 = add nsw i64 %24, -1
  %68 = load ptr, ptr %17, align 8, !tbaa !32
  %69 = icmp eq ptr %68, %18
  br i1 %69, label %73, label %70

70:                                               ; preds = %65
  %71 = load i64, ptr %18, align 8, !tbaa !35
  %72 = add i64 %71, 1
  call void @_ZdlPvm(ptr noundef %68, i64 noundef %72) #33
  br label %73

73:                                               ; preds = %65, %70
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #31
  br i1 %66, label %88, label %23, !llvm.loop !179

74:                                               ; preds = %57
  %75 = landingpad { ptr, i32 }
          cleanup
  %76 = load ptr, ptr %20, align 8, !tbaa !32
  %77 = icmp eq ptr %76, %21
  br i1 %77, label %81, label %78

78:                                               ; preds = %74
  %79 = load i64, ptr %21, align 8, !tbaa !35
  %80 = add i64 %79, 1
  call void @_ZdlPvm(ptr noundef %76, i64 noundef %80) #33
  br label %81

81:                                               ; preds = %74, %78
  %82 = load ptr, ptr %17, align 8, !tbaa !32
  %83 = icmp eq ptr %82, %18
  br i1 %83, label %87, label %84

84:                                               ; preds = %81
  %85 = load i64, ptr %18, align 8, !tbaa !35
  %86 = add i64 %85, 1
  call void @_ZdlPvm(ptr noundef %82, i64 noundef %86) #33
  br label %87

87:                                               ; preds = %81, %84
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #31
  resume { ptr, i32 } %75

88:                                               ; preds = %73, %3
  ret void
}

; Function Attrs: inlinehint mustprogress uwtable
define linkonce_odr dso_local void @_ZSt10__pop_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_RT0_(ptr dead_on_return noundef %0, ptr dead_on_return noundef %1, ptr dead_on_return noundef %2, ptr noundef nonnull align 1 dereferenceable(1) %3) local_unnamed_addr #21 comdat personality ptr @__gxx_personality_v0 {
  %5 = alloca %"struct.std::pair", align 8
  %6 = alloca %"class.std::reverse_iterator", align 8
  %7 = alloca %"struct.std::pair", align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #31
  %8 = load i64, ptr %2, align 8, !tbaa !70
  %9 = inttoptr i64 %8 to ptr
  %10 = getelementptr inbounds i8, ptr %9, i64 -40
  %11 = load i64, ptr %10, align 8, !tbaa !72
  store i64 %11, ptr %5, align 8, !tbaa !72
  %12 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %13 = getelementptr inbounds i8, ptr %9, i64 -32
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store ptr %14, ptr %12, align 8, !tbaa !47
  %15 = load ptr, ptr %13, align 8, !tbaa !32
  %16 = getelementptr inbounds i8, ptr %9, i64 -16
  %17 = icmp eq ptr %15, %16
  br i1 %17, label %18, label %24

18:                                               ; preds = %4
  %19 = getelementptr inbounds i8, ptr %9, i64 -24
  %20 = load i64, ptr %19, align 8, !tbaa !48
  %21 = add i64 %20, 1
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %28, label %23

23:                                               ; preds = %18
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %14, ptr nonnull align 8 %16, i64 %21, i1 false)
  br label %28

24:                                               ; preds = %4
  store ptr %15, ptr %12, align 8, !tbaa !32
  %25 = load i64, ptr %16, align 8, !tbaa !35
  store i64 %25, ptr %14, align 8, !tbaa !35
  %26 = getelementptr inbounds i8, ptr %9, i64 -24
  %27 = load i64, ptr %26, align 8, !tbaa !48
  br label %28

28:                                               ; preds = %18, %23, %24
  %29 = phi i64 [ -1, %18 ], [ %20, %23 ], [ %27, %24 ]
  %30 = getelementptr inbounds i8, ptr %9, i64 -24
  %31 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i64 %29, ptr %31, align 8, !tbaa !48
  store ptr %16, ptr %13, align 8, !tbaa !32
  store i64 0, ptr %30, align 8, !tbaa !48
  store i8 0, ptr %16, align 8, !tbaa !35
  %32 = load i64, ptr %0, align 8, !tbaa !70
  %33 = inttoptr i64 %32 to ptr
  %34 = getelementptr inbounds i8, ptr %33, i64 -40
  %35 = load i64, ptr %2, align 8, !tbaa !70
  %36 = inttoptr i64 %35 to ptr
  %37 = getelementptr inbounds i8, ptr %36, i64 -40
  %38 = load i64, ptr %34, align 8, !tbaa !10
  store i64 %38, ptr %37, align 8, !tbaa !72
  %39 = getelementptr inbounds i8, ptr %33, i64 -32
  %40 = getelementptr inbounds i8, ptr %36, i64 -32
  %41 = getelementptr inbounds i8, ptr %36, i64 -16
  %42 = load ptr, ptr %39, align 8, !tbaa !32
  %43 = getelementptr inbounds i8, ptr %33, i64 -16
  %44 = icmp eq ptr %42, %43
  br i1 %44, label %45, label %63

45:                                               ; preds = %28
  %46 = icmp eq i64 %32, %35
  br i1 %46, label %80, label %47, !prof !142

47:                                               ; preds = %45
  %48 = getelementptr inbounds i8, ptr %33, i64 -24
  %49 = load i64, ptr %48, align 8, !tbaa !48
  %50 = icmp eq i64 %49, 0
  br i1 %50, label %57, label %51

51:                                               ; preds = %47
  %52 = load ptr, ptr %40, align 8, !tbaa !32
  %53 = icmp eq i64 %49, 1
  br i1 %53, label %54, label %56

54:                                               ; preds = %51
  %55 = load i8, ptr %42, align 1, !tbaa !35
  store i8 %55, ptr %52, align 1, !tbaa !35
  br label %57

56:                                               ; preds = %51
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %52, ptr align 1 %42, i64 %49, i1 false)
  br label %57

57:                                               ; preds = %56, %54, %47
  %58 = load i64, ptr %48, align 8, !tbaa !48
  %59 = getelementptr inbounds i8, ptr %36, i64 -24
  store i64 %58, ptr %59, align 8, !tbaa !48
  %60 = load ptr, ptr %40, align 8, !tbaa !32
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 %58
  store i8 0, ptr %61, align 1, !tbaa !35
  %62 = load ptr, ptr %39, align 8, !tbaa !32
  br label %80

63:                                               ; preds = %28
  %64 = load ptr, ptr %40, align 8, !tbaa !32
  %65 = icmp eq ptr %64, %41
  br i1 %65, label %66, label %71

66:                                               ; preds = %63
  store ptr %42, ptr %40, align 8, !tbaa !32
  %67 = getelementptr inbounds i8, ptr %33, i64 -24
  %68 = load i64, ptr %67, align 8, !tbaa !48
  %69 = getelementptr inbounds i8, ptr %36, i64 -24
  store i64 %68, ptr %69, align 8, !tbaa !48
  %70 = load i64, ptr %43, align 8, !tbaa !35
  store i64 %70, ptr %41, align 8, !tbaa !35
  br label %79

71:                                               ; preds = %63
  %72 = load i64, ptr %41, align 8, !tbaa !35
  store ptr %42, ptr %40, align 8, !tbaa !32
  %73 = getelementptr inbounds i8, ptr %33, i64 -24
  %74 = load i64, ptr %73, align 8, !tbaa !48
  %75 = getelementptr inbounds i8, ptr %36, i64 -24
  store i64 %74, ptr %75, align 8, !tbaa !48
  %76 = load i64, ptr %43, align 8, !tbaa !35
  store i64 %76, ptr %41, align 8, !tbaa !35
  %77 = icmp eq ptr %64, null
  br i1 %77, label %79, label %78

78:                                               ; preds = %71
  store ptr %64, ptr %39, align 8, !tbaa !32
  store i64 %72, ptr %43, align 8, !tbaa !35
  br label %80

79:                                               ; preds = %71, %66
  store ptr %43, ptr %39, align 8, !tbaa !32
  br label %80

80:                                               ; preds = %45, %57, %78, %79
  %81 = phi ptr [ %62, %57 ], [ %64, %78 ], [ %43, %79 ], [ %42, %45 ]
  %82 = getelementptr inbounds i8, ptr %33, i64 -24
  store i64 0, ptr %82, align 8, !tbaa !48
  store i8 0, ptr %81, align 1, !tbaa !35
  %83 = load i64, ptr %0, align 8, !tbaa !70
  store i64 %83, ptr %6, align 8, !tbaa !70
  %84 = load ptr, ptr %1, align 8, !tbaa !70
  %85 = ptrtoint ptr %84 to i64
  %86 = sub i64 %83, %85
  %87 = sdiv exact i64 %86, 40
  %88 = load i64, ptr %5, align 8, !tbaa !72
  store i64 %88, ptr %7, align 8, !tbaa !72
  %89 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %90 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store ptr %90, ptr %89, align 8, !tbaa !47
  %91 = load ptr, ptr %12, align 8, !tbaa !32
  %92 = icmp eq ptr %91, %14
  br i1 %92, label %93, label %98

93:                                               ; preds = %80
  %94 = load i64, ptr %31, align 8, !tbaa !48
  %95 = add i64 %94, 1
  %96 = icmp eq i64 %95, 0
  br i1 %96, label %101, label %97

97:                                               ; preds = %93
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %90, ptr nonnull align 8 %14, i64 %95, i1 false)
  br label %101

98:                                               ; preds = %80
  store ptr %91, ptr %89, align 8, !tbaa !32
  %99 = load i64, ptr %14, align 8, !tbaa !35
  store i64 %99, ptr %90, align 8, !tbaa !35
  %100 = load i64, ptr %31, align 8, !tbaa !48
  br label %101

101:                                              ; preds = %93, %97, %98
  %102 = phi i64 [ -1, %93 ], [ %94, %97 ], [ %100, %98 ]
  %103 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store i64 %102, ptr %103, align 8, !tbaa !48
  store ptr %14, ptr %12, align 8, !tbaa !32
  store i64 0, ptr %31, align 8, !tbaa !48
  store i8 0, ptr %14, align 8, !tbaa !35
  invoke void @_ZSt13__adjust_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElSA_NS1_5__ops15_Iter_less_iterEEvT_T0_SK_T1_T2_(ptr dead_on_return noundef nonnull %6, i64 noundef 0, i64 noundef %87, ptr noundef nonnull %7, i64 0)
          to label %104 unwind label %117

104:                                              ; preds = %101
  %105 = load ptr, ptr %89, align 8, !tbaa !32
  %106 = icmp eq ptr %105, %90
  br i1 %106, label %110, label %107

107:                                              ; preds = %104
  %108 = load i64, ptr %90, align 8, !tbaa !35
  %109 = add i64 %108, 1
  call void @_ZdlPvm(ptr noundef %105, i64 noundef %109) #33
  br label %110

110:                                              ; preds = %104, %107
  %111 = load ptr, ptr %12, align 8, !tbaa !32
  %112 = icmp eq ptr %111, %14
  br i1 %112, label %116, label %113

113:                                              ; preds = %110
  %114 = load i64, ptr %14, align 8, !tbaa !35
  %115 = add i64 %114, 1
  call void @_ZdlPvm(ptr noundef %111, i64 noundef %115) #33
  br label %116

116:                                              ; preds = %110, %113
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  ret void

117:                                              ; preds = %101
  %118 = landingpad { ptr, i32 }
          cleanup
  %119 = load ptr, ptr %89, align 8, !tbaa !32
  %120 = icmp eq ptr %119, %90
  br i1 %120, label %124, label %121

121:                                              ; preds = %117
  %122 = load i64, ptr %90, align 8, !tbaa !35
  %123 = add i64 %122, 1
  call void @_ZdlPvm(ptr noundef %119, i64 noundef %123) #33
  br label %124

124:                                              ; preds = %117, %121
  %125 = load ptr, ptr %12, align 8, !tbaa !32
  %126 = icmp eq ptr %125, %14
  br i1 %126, label %130, label %127

127:                                              ; preds = %124
  %128 = load i64, ptr %14, align 8, !tbaa !35
  %129 = add i64 %128, 1
  call void @_ZdlPvm(ptr noundef %125, i64 noundef %129) #33
  br label %130

130:                                              ; preds = %124, %127
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  resume { ptr, i32 } %118
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt13__adjust_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElSA_NS1_5__ops15_Iter_less_iterEEvT_T0_SK_T1_T2_(ptr dead_on_return noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, i64 %4) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %6 = alloca %"struct.__gnu_cxx::__ops::_Iter_less_val", align 1
  %7 = alloca %"class.std::reverse_iterator", align 8
  %8 = alloca %"struct.std::pair", align 8
  %9 = add nsw i64 %2, -1
  %10 = sdiv i64 %9, 2
  %11 = icmp slt i64 %1, %10
  br i1 %11, label %12, label %105

12:                                               ; preds = %5, %101
  %13 = phi i64 [ %54, %101 ], [ %1, %5 ]
  %14 = shl i64 %13, 1
  %15 = add i64 %14, 2
  %16 = load ptr, ptr %0, align 8, !tbaa !174, !noalias !180
  %17 = sub nuw nsw i64 -2, %14
  %18 = getelementptr inbounds %"struct.std::pair", ptr %16, i64 %17
  %19 = or disjoint i64 %14, 1
  %20 = sub nsw i64 0, %19
  %21 = getelementptr inbounds %"struct.std::pair", ptr %16, i64 %20
  %22 = getelementptr inbounds i8, ptr %18, i64 -40
  %23 = getelementptr inbounds i8, ptr %21, i64 -40
  %24 = load i64, ptr %22, align 8, !tbaa !72
  %25 = load i64, ptr %23, align 8, !tbaa !72
  %26 = icmp slt i64 %24, %25
  br i1 %26, label %52, label %27

27:                                               ; preds = %12
  %28 = icmp slt i64 %25, %24
  br i1 %28, label %53, label %29

29:                                               ; preds = %27
  %30 = getelementptr inbounds i8, ptr %18, i64 -24
  %31 = load i64, ptr %30, align 8, !tbaa !48
  %32 = getelementptr inbounds i8, ptr %21, i64 -24
  %33 = load i64, ptr %32, align 8, !tbaa !48
  %34 = tail call i64 @llvm.umin.i64(i64 %33, i64 %31)
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %43, label %36

36:                                               ; preds = %29
  %37 = getelementptr inbounds i8, ptr %21, i64 -32
  %38 = getelementptr inbounds i8, ptr %18, i64 -32
  %39 = load ptr, ptr %37, align 8, !tbaa !32
  %40 = load ptr, ptr %38, align 8, !tbaa !32
  %41 = tail call i32 @memcmp(ptr noundef %40, ptr noundef %39, i64 noundef %34) #31
  %42 = icmp eq i32 %41, 0
  br i1 %42, label %43, label %48

43:                                               ; preds = %36, %29
  %44 = sub i64 %31, %33
  %45 = tail call i64 @llvm.smax.i64(i64 %44, i64 -2147483648)
  %46 = tail call i64 @llvm.smin.i64(i64 %45, i64 2147483647)
  %47 = trunc nsw i64 %46 to i32
  br label %48

48:                                               ; preds = %36, %43
  %49 = phi i32 [ %41, %36 ], [ %47, %43 ]
  %50 = freeze i32 %49
  %51 = icmp slt i32 %50, 0
  br i1 %51, label %52, label %53

52:                                               ; preds = %12, %48
  br label %53

53:                                               ; preds = %27, %48, %52
  %54 = phi i64 [ %19, %52 ], [ %15, %48 ], [ %15, %27 ]
  %55 = sub i64 0, %54
  %56 = getelementptr inbounds %"struct.std::pair", ptr %16, i64 %55
  %57 = getelementptr inbounds i8, ptr %56, i64 -40
  %58 = sub i64 0, %13
  %59 = getelementptr inbounds %"struct.std::pair", ptr %16, i64 %58
  %60 = getelementptr inbounds i8, ptr %59, i64 -40
  %61 = load i64, ptr %57, align 8, !tbaa !10
  store i64 %61, ptr %60, align 8, !tbaa !72
  %62 = getelementptr inbounds i8, ptr %56, i64 -32
  %63 = getelementptr inbounds i8, ptr %59, i64 -32
  %64 = getelementptr inbounds i8, ptr %59, i64 -16
  %65 = load ptr, ptr %62, align 8, !tbaa !32
  %66 = getelementptr inbounds i8, ptr %56, i64 -16
  %67 = icmp eq ptr %65, %66
  br i1 %67, label %68, label %86

68:                                               ; preds = %53
  %69 = icmp eq i64 %13, %54
  br i1 %69, label %101, label %70, !prof !142

70:                                               ; preds = %68
  %71 = getelementptr inbounds i8, ptr %56, i64 -24
  %72 = load i64, ptr %71, align 8, !tbaa !48
  %73 = icmp eq i64 %72, 0
  br i1 %73, label %80, label %74

74:                                               ; preds = %70
  %75 = load ptr, ptr %63, align 8, !tbaa !32
  %76 = icmp eq i64 %72, 1
  br i1 %76, label %77, label %79

77:                                               ; preds = %74
  %78 = load i8, ptr %65, align 1, !tbaa !35
  store i8 %78, ptr %75, align 1, !tbaa !35
  br label %80

79:                                               ; preds = %74
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %75, ptr align 1 %65, i64 %72, i1 false)
  br label %80

80:                                               ; preds = %79, %77, %70
  %81 = load i64, ptr %71, align 8, !tbaa !48
  %82 = getelementptr inbounds i8, ptr %59, i64 -24
  store i64 %81, ptr %82, align 8, !tbaa !48
  %83 = load ptr, ptr %63, align 8, !tbaa !32
  %84 = getelementptr inbounds nuw i8, ptr %83, i64 %81
  store i8 0, ptr %84, align 1, !tbaa !35
  %85 = load ptr, ptr %62, align 8, !tbaa !32
  br label %101

86:                                               ; preds = %53
  %87 = load ptr, ptr %63, align 8, !tbaa !32
  %88 = icmp eq ptr %87, %64
  br i1 %88, label %89, label %93

89:                                               ; preds = %86
  store ptr %65, ptr %63, align 8, !tbaa !32
  %90 = getelementptr inbounds i8, ptr %56, i64 -24
  %91 = getelementptr inbounds i8, ptr %59, i64 -24
  %92 = load <2 x i64>, ptr %90, align 8, !tbaa !35
  store <2 x i64> %92, ptr %91, align 8, !tbaa !35
  br label %100

93:                                               ; preds = %86
  %94 = load i64, ptr %64, align 8, !tbaa !35
  store ptr %65, ptr %63, align 8, !tbaa !32
  %95 = getelementptr inbounds i8, ptr %56, i64 -24
  %96 = getelementptr inbounds i8, ptr %59, i64 -24
  %97 = load <2 x i64>, ptr %95, align 8, !tbaa !35
  store <2 x i64> %97, ptr %96, align 8, !tbaa !35
  %98 = icmp eq ptr %87, null
  br i1 %98, label %100, label %99

99:                                               ; preds = %93
  store ptr %87, ptr %62, align 8, !tbaa !32
  store i64 %94, ptr %66, align 8, !tbaa !35
  br label %101

100:                                              ; preds = %93, %89
  store ptr %66, ptr %62, align 8, !tbaa !32
  br label %101

101:                                              ; preds = %68, %80, %99, %100
  %102 = phi ptr [ %85, %80 ], [ %87, %99 ], [ %66, %100 ], [ %65, %68 ]
  %103 = getelementptr inbounds i8, ptr %56, i64 -24
  store i64 0, ptr %103, align 8, !tbaa !48
  store i8 0, ptr %102, align 1, !tbaa !35
  %104 = icmp slt i64 %54, %10
  br i1 %104, label %12, label %105, !llvm.loop !183

105:                                              ; preds = %101, %5
  %106 = phi i64 [ %1, %5 ], [ %54, %101 ]
  %107 = and i64 %2, 1
  %108 = icmp eq i64 %107, 0
  br i1 %108, label %109, label %166

109:                                              ; preds = %105
  %110 = add nsw i64 %2, -2
  %111 = ashr exact i64 %110, 1
  %112 = icmp eq i64 %106, %111
  br i1 %112, label %113, label %166

113:                                              ; preds = %109
  %114 = shl nsw i64 %106, 1
  %115 = or disjoint i64 %114, 1
  %116 = load ptr, ptr %0, align 8, !tbaa !174, !noalias !184
  %117 = sub nsw i64 0, %115
  %118 = getelementptr inbounds %"struct.std::pair", ptr %116, i64 %117
  %119 = getelementptr inbounds i8, ptr %118, i64 -40
  %120 = sub nsw i64 0, %106
  %121 = getelementptr inbounds %"struct.std::pair", ptr %116, i64 %120
  %122 = getelementptr inbounds i8, ptr %121, i64 -40
  %123 = load i64, ptr %119, align 8, !tbaa !10
  store i64 %123, ptr %122, align 8, !tbaa !72
  %124 = getelementptr inbounds i8, ptr %118, i64 -32
  %125 = getelementptr inbounds i8, ptr %121, i64 -32
  %126 = getelementptr inbounds i8, ptr %121, i64 -16
  %127 = load ptr, ptr %124, align 8, !tbaa !32
  %128 = getelementptr inbounds i8, ptr %118, i64 -16
  %129 = icmp eq ptr %127, %128
  br i1 %129, label %130, label %148

130:                                              ; preds = %113
  %131 = icmp eq i64 %106, %115
  br i1 %131, label %163, label %132, !prof !142

132:                                              ; preds = %130
  %133 = getelementptr inbounds i8, ptr %118, i64 -24
  %134 = load i64, ptr %133, align 8, !tbaa !48
  %135 = icmp eq i64 %134, 0
  br i1 %135, label %142, label %136

136:                                              ; preds = %132
  %137 = load ptr, ptr %125, align 8, !tbaa !32
  %138 = icmp eq i64 %134, 1
  br i1 %138, label %139, label %141

139:                                              ; preds = %136
  %140 = load i8, ptr %127, align 1, !tbaa !35
  store i8 %140, ptr %137, align 1, !tbaa !35
  br label %142

141:                                              ; preds = %136
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %137, ptr align 1 %127, i64 %134, i1 false)
  br label %142

142:                                              ; preds = %141, %139, %132
  %143 = load i64, ptr %133, align 8, !tbaa !48
  %144 = getelementptr inbounds i8, ptr %121, i64 -24
  store i64 %143, ptr %144, align 8, !tbaa !48
  %145 = load ptr, ptr %125, align 8, !tbaa !32
  %146 = getelementptr inbounds nuw i8, ptr %145, i64 %143
  store i8 0, ptr %146, align 1, !tbaa !35
  %147 = load ptr, ptr %124, align 8, !tbaa !32
  br label %163

148:                                              ; preds = %113
  %149 = load ptr, ptr %125, align 8, !tbaa !32
  %150 = icmp eq ptr %149, %126
  br i1 %150, label %151, label %155

151:                                              ; preds = %148
  store ptr %127, ptr %125, align 8, !tbaa !32
  %152 = getelementptr inbounds i8, ptr %118, i64 -24
  %153 = getelementptr inbounds i8, ptr %121, i64 -24
  %154 = load <2 x i64>, ptr %152, align 8, !tbaa !35
  store <2 x i64> %154, ptr %153, align 8, !tbaa !35
  br label %162

155:                                              ; preds = %148
  %156 = load i64, ptr %126, align 8, !tbaa !35
  store ptr %127, ptr %125, align 8, !tbaa !32
  %157 = getelementptr inbounds i8, ptr %118, i64 -24
  %158 = getelementptr inbounds i8, ptr %121, i64 -24
  %159 = load <2 x i64>, ptr %157, align 8, !tbaa !35
  store <2 x i64> %159, ptr %158, align 8, !tbaa !35
  %160 = icmp eq ptr %149, null
  br i1 %160, label %162, label %161

161:                                              ; preds = %155
  store ptr %149, ptr %124, align 8, !tbaa !32
  store i64 %156, ptr %128, align 8, !tbaa !35
  br label %163

162:                                              ; preds = %155, %151
  store ptr %128, ptr %124, align 8, !tbaa !32
  br label %163

163:                                              ; preds = %130, %142, %161, %162
  %164 = phi ptr [ %147, %142 ], [ %149, %161 ], [ %128, %162 ], [ %127, %130 ]
  %165 = getelementptr inbounds i8, ptr %118, i64 -24
  store i64 0, ptr %165, align 8, !tbaa !48
  store i8 0, ptr %164, align 1, !tbaa !35
  br label %166

166:                                              ; preds = %163, %109, %105
  %167 = phi i64 [ %115, %163 ], [ %106, %109 ], [ %106, %105 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #31
  %168 = load i64, ptr %0, align 8, !tbaa !70
  store i64 %168, ptr %7, align 8, !tbaa !70
  %169 = load i64, ptr %3, align 8, !tbaa !72
  store i64 %169, ptr %8, align 8, !tbaa !72
  %170 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %171 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %172 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store ptr %172, ptr %170, align 8, !tbaa !47
  %173 = load ptr, ptr %171, align 8, !tbaa !32
  %174 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %175 = icmp eq ptr %173, %174
  br i1 %175, label %176, label %182

176:                                              ; preds = %166
  %177 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %178 = load i64, ptr %177, align 8, !tbaa !48
  %179 = add i64 %178, 1
  %180 = icmp eq i64 %179, 0
  br i1 %180, label %186, label %181

181:                                              ; preds = %176
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %172, ptr nonnull align 8 %174, i64 %179, i1 false)
  br label %186

182:                                              ; preds = %166
  store ptr %173, ptr %170, align 8, !tbaa !32
  %183 = load i64, ptr %174, align 8, !tbaa !35
  store i64 %183, ptr %172, align 8, !tbaa !35
  %184 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %185 = load i64, ptr %184, align 8, !tbaa !48
  br label %186

186:                                              ; preds = %176, %181, %182
  %187 = phi i64 [ -1, %176 ], [ %178, %181 ], [ %185, %182 ]
  %188 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %189 = getelementptr inbounds nuw i8, ptr %8, i64 16
  store i64 %187, ptr %189, align 8, !tbaa !48
  store ptr %174, ptr %171, align 8, !tbaa !32
  store i64 0, ptr %188, align 8, !tbaa !48
  store i8 0, ptr %174, align 8, !tbaa !35
  invoke void @_ZSt11__push_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElSA_NS1_5__ops14_Iter_less_valEEvT_T0_SK_T1_RT2_(ptr dead_on_return noundef nonnull %7, i64 noundef %167, i64 noundef %1, ptr noundef nonnull %8, ptr noundef nonnull align 1 dereferenceable(1) %6)
          to label %190 unwind label %197

190:                                              ; preds = %186
  %191 = load ptr, ptr %170, align 8, !tbaa !32
  %192 = icmp eq ptr %191, %172
  br i1 %192, label %196, label %193

193:                                              ; preds = %190
  %194 = load i64, ptr %172, align 8, !tbaa !35
  %195 = add i64 %194, 1
  call void @_ZdlPvm(ptr noundef %191, i64 noundef %195) #33
  br label %196

196:                                              ; preds = %190, %193
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #31
  ret void

197:                                              ; preds = %186
  %198 = landingpad { ptr, i32 }
          cleanup
  %199 = load ptr, ptr %170, align 8, !tbaa !32
  %200 = icmp eq ptr %199, %172
  br i1 %200, label %204, label %201

201:                                              ; preds = %197
  %202 = load i64, ptr %172, align 8, !tbaa !35
  %203 = add i64 %202, 1
  call void @_ZdlPvm(ptr noundef %199, i64 noundef %203) #33
  br label %204

204:                                              ; preds = %197, %201
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #31
  resume { ptr, i32 } %198
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt11__push_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElSA_NS1_5__ops14_Iter_less_valEEvT_T0_SK_T1_RT2_(ptr dead_on_return noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, ptr noundef nonnull align 1 dereferenceable(1) %4) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %6 = icmp sgt i64 %1, %2
  br i1 %6, label %7, label %90

7:                                                ; preds = %5
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 8
  br label %10

10:                                               ; preds = %7, %86
  %11 = phi i64 [ %1, %7 ], [ %13, %86 ]
  %12 = add nsw i64 %11, -1
  %13 = sdiv i64 %12, 2
  %14 = load ptr, ptr %0, align 8, !tbaa !174, !noalias !187
  %15 = sub nsw i64 0, %13
  %16 = getelementptr inbounds %"struct.std::pair", ptr %14, i64 %15
  %17 = getelementptr inbounds i8, ptr %16, i64 -40
  %18 = load i64, ptr %17, align 8, !tbaa !72
  %19 = load i64, ptr %3, align 8, !tbaa !72
  %20 = icmp slt i64 %18, %19
  br i1 %20, label %43, label %21

21:                                               ; preds = %10
  %22 = icmp slt i64 %19, %18
  br i1 %22, label %90, label %23

23:                                               ; preds = %21
  %24 = getelementptr inbounds i8, ptr %16, i64 -24
  %25 = load i64, ptr %24, align 8, !tbaa !48
  %26 = load i64, ptr %8, align 8, !tbaa !48
  %27 = tail call i64 @llvm.umin.i64(i64 %26, i64 %25)
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %35, label %29

29:                                               ; preds = %23
  %30 = getelementptr inbounds i8, ptr %16, i64 -32
  %31 = load ptr, ptr %9, align 8, !tbaa !32
  %32 = load ptr, ptr %30, align 8, !tbaa !32
  %33 = tail call i32 @memcmp(ptr noundef %32, ptr noundef %31, i64 noundef %27) #31
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %35, label %40

35:                                               ; preds = %29, %23
  %36 = sub i64 %25, %26
  %37 = tail call i64 @llvm.smax.i64(i64 %36, i64 -2147483648)
  %38 = tail call i64 @llvm.smin.i64(i64 %37, i64 2147483647)
  %39 = trunc nsw i64 %38 to i32
  br label %40

40:                                               ; preds = %29, %35
  %41 = phi i32 [ %33, %29 ], [ %39, %35 ]
  %42 = icmp slt i32 %41, 0
  br i1 %42, label %43, label %90

43:                                               ; preds = %10, %40
  %44 = sub nsw i64 0, %11
  %45 = getelementptr inbounds %"struct.std::pair", ptr %14, i64 %44
  %46 = getelementptr inbounds i8, ptr %45, i64 -40
  store i64 %18, ptr %46, align 8, !tbaa !72
  %47 = getelementptr inbounds i8, ptr %16, i64 -32
  %48 = getelementptr inbounds i8, ptr %45, i64 -32
  %49 = getelementptr inbounds i8, ptr %45, i64 -16
  %50 = load ptr, ptr %47, align 8, !tbaa !32
  %51 = getelementptr inbounds i8, ptr %16, i64 -16
  %52 = icmp eq ptr %50, %51
  br i1 %52, label %53, label %71

53:                                               ; preds = %43
  %54 = icmp eq i64 %11, %13
  br i1 %54, label %86, label %55, !prof !142

55:                                               ; preds = %53
  %56 = getelementptr inbounds i8, ptr %16, i64 -24
  %57 = load i64, ptr %56, align 8, !tbaa !48
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %65, label %59

59:                                               ; preds = %55
  %60 = load ptr, ptr %48, align 8, !tbaa !32
  %61 = icmp eq i64 %57, 1
  br i1 %61, label %62, label %64

62:                                               ; preds = %59
  %63 = load i8, ptr %50, align 1, !tbaa !35
  store i8 %63, ptr %60, align 1, !tbaa !35
  br label %65

64:                                               ; preds = %59
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %60, ptr align 1 %50, i64 %57, i1 false)
  br label %65

65:                                               ; preds = %64, %62, %55
  %66 = load i64, ptr %56, align 8, !tbaa !48
  %67 = getelementptr inbounds i8, ptr %45, i64 -24
  store i64 %66, ptr %67, align 8, !tbaa !48
  %68 = load ptr, ptr %48, align 8, !tbaa !32
  %69 = getelementptr inbounds nuw i8, ptr %68, i64 %66
  store i8 0, ptr %69, align 1, !tbaa !35
  %70 = load ptr, ptr %47, align 8, !tbaa !32
  br label %86

71:                                               ; preds = %43
  %72 = load ptr, ptr %48, align 8, !tbaa !32
  %73 = icmp eq ptr %72, %49
  br i1 %73, label %74, label %78

74:                                               ; preds = %71
  store ptr %50, ptr %48, align 8, !tbaa !32
  %75 = getelementptr inbounds i8, ptr %16, i64 -24
  %76 = getelementptr inbounds i8, ptr %45, i64 -24
  %77 = load <2 x i64>, ptr %75, align 8, !tbaa !35
  store <2 x i64> %77, ptr %76, align 8, !tbaa !35
  br label %85

78:                                               ; preds = %71
  %79 = load i64, ptr %49, align 8, !tbaa !35
  store ptr %50, ptr %48, align 8, !tbaa !32
  %80 = getelementptr inbounds i8, ptr %16, i64 -24
  %81 = getelementptr inbounds i8, ptr %45, i64 -24
  %82 = load <2 x i64>, ptr %80, align 8, !tbaa !35
  store <2 x i64> %82, ptr %81, align 8, !tbaa !35
  %83 = icmp eq ptr %72, null
  br i1 %83, label %85, label %84

84:                                               ; preds = %78
  store ptr %72, ptr %47, align 8, !tbaa !32
  store i64 %79, ptr %51, align 8, !tbaa !35
  br label %86

85:                                               ; preds = %78, %74
  store ptr %51, ptr %47, align 8, !tbaa !32
  br label %86

86:                                               ; preds = %53, %65, %84, %85
  %87 = phi ptr [ %70, %65 ], [ %72, %84 ], [ %51, %85 ], [ %50, %53 ]
  %88 = getelementptr inbounds i8, ptr %16, i64 -24
  store i64 0, ptr %88, align 8, !tbaa !48
  store i8 0, ptr %87, align 1, !tbaa !35
  %89 = icmp sgt i64 %13, %2
  br i1 %89, label %10, label %90, !llvm.loop !190

90:                                               ; preds = %40, %86, %21, %5
  %91 = phi i64 [ %1, %5 ], [ %11, %21 ], [ %13, %86 ], [ %11, %40 ]
  %92 = load ptr, ptr %0, align 8, !tbaa !174, !noalias !191
  %93 = sub i64 0, %91
  %94 = getelementptr inbounds %"struct.std::pair", ptr %92, i64 %93
  %95 = getelementptr inbounds i8, ptr %94, i64 -40
  %96 = load i64, ptr %3, align 8, !tbaa !10
  store i64 %96, ptr %95, align 8, !tbaa !72
  %97 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %98 = getelementptr inbounds i8, ptr %94, i64 -32
  %99 = getelementptr inbounds i8, ptr %94, i64 -16
  %100 = load ptr, ptr %97, align 8, !tbaa !32
  %101 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %102 = icmp eq ptr %100, %101
  br i1 %102, label %103, label %121

103:                                              ; preds = %90
  %104 = icmp eq ptr %3, %95
  br i1 %104, label %138, label %105, !prof !142

105:                                              ; preds = %103
  %106 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %107 = load i64, ptr %106, align 8, !tbaa !48
  %108 = icmp eq i64 %107, 0
  br i1 %108, label %115, label %109

109:                                              ; preds = %105
  %110 = load ptr, ptr %98, align 8, !tbaa !32
  %111 = icmp eq i64 %107, 1
  br i1 %111, label %112, label %114

112:                                              ; preds = %109
  %113 = load i8, ptr %100, align 1, !tbaa !35
  store i8 %113, ptr %110, align 1, !tbaa !35
  br label %115

114:                                              ; preds = %109
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %110, ptr align 1 %100, i64 %107, i1 false)
  br label %115

115:                                              ; preds = %114, %112, %105
  %116 = load i64, ptr %106, align 8, !tbaa !48
  %117 = getelementptr inbounds i8, ptr %94, i64 -24
  store i64 %116, ptr %117, align 8, !tbaa !48
  %118 = load ptr, ptr %98, align 8, !tbaa !32
  %119 = getelementptr inbounds nuw i8, ptr %118, i64 %116
  store i8 0, ptr %119, align 1, !tbaa !35
  %120 = load ptr, ptr %97, align 8, !tbaa !32
  br label %138

121:                                              ; preds = %90
  %122 = load ptr, ptr %98, align 8, !tbaa !32
  %123 = icmp eq ptr %122, %99
  br i1 %123, label %124, label %129

124:                                              ; preds = %121
  store ptr %100, ptr %98, align 8, !tbaa !32
  %125 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %126 = load i64, ptr %125, align 8, !tbaa !48
  %127 = getelementptr inbounds i8, ptr %94, i64 -24
  store i64 %126, ptr %127, align 8, !tbaa !48
  %128 = load i64, ptr %101, align 8, !tbaa !35
  store i64 %128, ptr %99, align 8, !tbaa !35
  br label %137

129:                                              ; preds = %121
  %130 = load i64, ptr %99, align 8, !tbaa !35
  store ptr %100, ptr %98, align 8, !tbaa !32
  %131 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %132 = load i64, ptr %131, align 8, !tbaa !48
  %133 = getelementptr inbounds i8, ptr %94, i64 -24
  store i64 %132, ptr %133, align 8, !tbaa !48
  %134 = load i64, ptr %101, align 8, !tbaa !35
  store i64 %134, ptr %99, align 8, !tbaa !35
  %135 = icmp eq ptr %122, null
  br i1 %135, label %137, label %136

136:                                              ; preds = %129
  store ptr %122, ptr %97, align 8, !tbaa !32
  store i64 %130, ptr %101, align 8, !tbaa !35
  br label %138

137:                                              ; preds = %129, %124
  store ptr %101, ptr %97, align 8, !tbaa !32
  br label %138

138:                                              ; preds = %103, %115, %136, %137
  %139 = phi ptr [ %120, %115 ], [ %122, %136 ], [ %101, %137 ], [ %100, %103 ]
  %140 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i64 0, ptr %140, align 8, !tbaa !48
  store i8 0, ptr %139, align 1, !tbaa !35
  ret void
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt22__move_median_to_firstISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_SJ_T0_(ptr dead_on_return noundef %0, ptr dead_on_return noundef %1, ptr dead_on_return noundef %2, ptr dead_on_return noundef %3, i64 %4) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %6 = load i64, ptr %1, align 8, !tbaa !70
  %7 = load i64, ptr %2, align 8, !tbaa !70
  %8 = inttoptr i64 %6 to ptr
  %9 = getelementptr inbounds i8, ptr %8, i64 -40
  %10 = inttoptr i64 %7 to ptr
  %11 = getelementptr inbounds i8, ptr %10, i64 -40
  %12 = load i64, ptr %9, align 8, !tbaa !72
  %13 = load i64, ptr %11, align 8, !tbaa !72
  %14 = icmp slt i64 %12, %13
  br i1 %14, label %39, label %15

15:                                               ; preds = %5
  %16 = icmp slt i64 %13, %12
  br i1 %16, label %110, label %17

17:                                               ; preds = %15
  %18 = getelementptr inbounds i8, ptr %8, i64 -24
  %19 = load i64, ptr %18, align 8, !tbaa !48
  %20 = getelementptr inbounds i8, ptr %10, i64 -24
  %21 = load i64, ptr %20, align 8, !tbaa !48
  %22 = tail call i64 @llvm.umin.i64(i64 %21, i64 %19)
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %31, label %24

24:                                               ; preds = %17
  %25 = getelementptr inbounds i8, ptr %10, i64 -32
  %26 = getelementptr inbounds i8, ptr %8, i64 -32
  %27 = load ptr, ptr %25, align 8, !tbaa !32
  %28 = load ptr, ptr %26, align 8, !tbaa !32
  %29 = tail call i32 @memcmp(ptr noundef %28, ptr noundef %27, i64 noundef %22) #31
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %31, label %36

31:                                               ; preds = %24, %17
  %32 = sub i64 %19, %21
  %33 = tail call i64 @llvm.smax.i64(i64 %32, i64 -2147483648)
  %34 = tail call i64 @llvm.smin.i64(i64 %33, i64 2147483647)
  %35 = trunc nsw i64 %34 to i32
  br label %36

36:                                               ; preds = %24, %31
  %37 = phi i32 [ %29, %24 ], [ %35, %31 ]
  %38 = icmp slt i32 %37, 0
  br i1 %38, label %39, label %110

39:                                               ; preds = %5, %36
  %40 = load i64, ptr %3, align 8, !tbaa !70
  %41 = inttoptr i64 %40 to ptr
  %42 = getelementptr inbounds i8, ptr %41, i64 -40
  %43 = load i64, ptr %42, align 8, !tbaa !72
  %44 = icmp slt i64 %13, %43
  br i1 %44, label %69, label %45

45:                                               ; preds = %39
  %46 = icmp slt i64 %43, %13
  br i1 %46, label %74, label %47

47:                                               ; preds = %45
  %48 = getelementptr inbounds i8, ptr %10, i64 -24
  %49 = load i64, ptr %48, align 8, !tbaa !48
  %50 = getelementptr inbounds i8, ptr %41, i64 -24
  %51 = load i64, ptr %50, align 8, !tbaa !48
  %52 = tail call i64 @llvm.umin.i64(i64 %51, i64 %49)
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %61, label %54

54:                                               ; preds = %47
  %55 = getelementptr inbounds i8, ptr %41, i64 -32
  %56 = getelementptr inbounds i8, ptr %10, i64 -32
  %57 = load ptr, ptr %55, align 8, !tbaa !32
  %58 = load ptr, ptr %56, align 8, !tbaa !32
  %59 = tail call i32 @memcmp(ptr noundef %58, ptr noundef %57, i64 noundef %52) #31
  %60 = icmp eq i32 %59, 0
  br i1 %60, label %61, label %66

61:                                               ; preds = %54, %47
  %62 = sub i64 %49, %51
  %63 = tail call i64 @llvm.smax.i64(i64 %62, i64 -2147483648)
  %64 = tail call i64 @llvm.smin.i64(i64 %63, i64 2147483647)
  %65 = trunc nsw i64 %64 to i32
  br label %66

66:                                               ; preds = %54, %61
  %67 = phi i32 [ %59, %54 ], [ %65, %61 ]
  %68 = icmp slt i32 %67, 0
  br i1 %68, label %69, label %74

69:                                               ; preds = %39, %66
  %70 = load i64, ptr %0, align 8, !tbaa !70
  %71 = inttoptr i64 %70 to ptr
  %72 = getelementptr inbounds i8, ptr %71, i64 -40
  %73 = load i64, ptr %72, align 8, !tbaa !10
  store i64 %13, ptr %72, align 8, !tbaa !10
  store i64 %73, ptr %11, align 8, !tbaa !10
  br label %181

74:                                               ; preds = %45, %66
  %75 = icmp slt i64 %12, %43
  br i1 %75, label %100, label %76

76:                                               ; preds = %74
  %77 = icmp slt i64 %43, %12
  br i1 %77, label %105, label %78

78:                                               ; preds = %76
  %79 = getelementptr inbounds i8, ptr %8, i64 -24
  %80 = load i64, ptr %79, align 8, !tbaa !48
  %81 = getelementptr inbounds i8, ptr %41, i64 -24
  %82 = load i64, ptr %81, align 8, !tbaa !48
  %83 = tail call i64 @llvm.umin.i64(i64 %82, i64 %80)
  %84 = icmp eq i64 %83, 0
  br i1 %84, label %92, label %85

85:                                               ; preds = %78
  %86 = getelementptr inbounds i8, ptr %41, i64 -32
  %87 = getelementptr inbounds i8, ptr %8, i64 -32
  %88 = load ptr, ptr %86, align 8, !tbaa !32
  %89 = load ptr, ptr %87, align 8, !tbaa !32
  %90 = tail call i32 @memcmp(ptr noundef %89, ptr noundef %88, i64 noundef %83) #31
  %91 = icmp eq i32 %90, 0
  br i1 %91, label %92, label %97

92:                                               ; preds = %85, %78
  %93 = sub i64 %80, %82
  %94 = tail call i64 @llvm.smax.i64(i64 %93, i64 -2147483648)
  %95 = tail call i64 @llvm.smin.i64(i64 %94, i64 2147483647)
  %96 = trunc nsw i64 %95 to i32
  br label %97

97:                                               ; preds = %85, %92
  %98 = phi i32 [ %90, %85 ], [ %96, %92 ]
  %99 = icmp slt i32 %98, 0
  br i1 %99, label %100, label %105

100:                                              ; preds = %74, %97
  %101 = load i64, ptr %0, align 8, !tbaa !70
  %102 = inttoptr i64 %101 to ptr
  %103 = getelementptr inbounds i8, ptr %102, i64 -40
  %104 = load i64, ptr %103, align 8, !tbaa !10
  store i64 %43, ptr %103, align 8, !tbaa !10
  store i64 %104, ptr %42, align 8, !tbaa !10
  br label %181

105:                                              ; preds = %76, %97
  %106 = load i64, ptr %0, align 8, !tbaa !70
  %107 = inttoptr i64 %106 to ptr
  %108 = getelementptr inbounds i8, ptr %107, i64 -40
  %109 = load i64, ptr %108, align 8, !tbaa !10
  store i64 %12, ptr %108, align 8, !tbaa !10
  store i64 %109, ptr %9, align 8, !tbaa !10
  br label %181

110:                                              ; preds = %15, %36
  %111 = load i64, ptr %3, align 8, !tbaa !70
  %112 = inttoptr i64 %111 to ptr
  %113 = getelementptr inbounds i8, ptr %112, i64 -40
  %114 = load i64, ptr %113, align 8, !tbaa !72
  %115 = icmp slt i64 %12, %114
  br i1 %115, label %140, label %116

116:                                              ; preds = %110
  %117 = icmp slt i64 %114, %12
  br i1 %117, label %145, label %118

118:                                              ; preds = %116
  %119 = getelementptr inbounds i8, ptr %8, i64 -24
  %120 = load i64, ptr %119, align 8, !tbaa !48
  %121 = getelementptr inbounds i8, ptr %112, i64 -24
  %122 = load i64, ptr %121, align 8, !tbaa !48
  %123 = tail call i64 @llvm.umin.i64(i64 %122, i64 %120)
  %124 = icmp eq i64 %123, 0
  br i1 %124, label %132, label %125

125:                                              ; preds = %118
  %126 = getelementptr inbounds i8, ptr %112, i64 -32
  %127 = getelementptr inbounds i8, ptr %8, i64 -32
  %128 = load ptr, ptr %126, align 8, !tbaa !32
  %129 = load ptr, ptr %127, align 8, !tbaa !32
  %130 = tail call i32 @memcmp(ptr noundef %129, ptr noundef %128, i64 noundef %123) #31
  %131 = icmp eq i32 %130, 0
  br i1 %131, label %132, label %137

132:                                              ; preds = %125, %118
  %133 = sub i64 %120, %122
  %134 = tail call i64 @llvm.smax.i64(i64 %133, i64 -2147483648)
  %135 = tail call i64 @llvm.smin.i64(i64 %134, i64 2147483647)
  %136 = trunc nsw i64 %135 to i32
  br label %137

137:                                              ; preds = %125, %132
  %138 = phi i32 [ %130, %125 ], [ %136, %132 ]
  %139 = icmp slt i32 %138, 0
  br i1 %139, label %140, label %145

140:                                              ; preds = %110, %137
  %141 = load i64, ptr %0, align 8, !tbaa !70
  %142 = inttoptr i64 %141 to ptr
  %143 = getelementptr inbounds i8, ptr %142, i64 -40
  %144 = load i64, ptr %143, align 8, !tbaa !10
  store i64 %12, ptr %143, align 8, !tbaa !10
  store i64 %144, ptr %9, align 8, !tbaa !10
  br label %181

145:                                              ; preds = %116, %137
  %146 = icmp slt i64 %13, %114
  br i1 %146, label %171, label %147

147:                                              ; preds = %145
  %148 = icmp slt i64 %114, %13
  br i1 %148, label %176, label %149

149:                                              ; preds = %147
  %150 = getelementptr inbounds i8, ptr %10, i64 -24
  %151 = load i64, ptr %150, align 8, !tbaa !48
  %152 = getelementptr inbounds i8, ptr %112, i64 -24
  %153 = load i64, ptr %152, align 8, !tbaa !48
  %154 = tail call i64 @llvm.umin.i64(i64 %153, i64 %151)
  %155 = icmp eq i64 %154, 0
  br i1 %155, label %163, label %156

156:                                              ; preds = %149
  %157 = getelementptr inbounds i8, ptr %112, i64 -32
  %158 = getelementptr inbounds i8, ptr %10, i64 -32
  %159 = load ptr, ptr %157, align 8, !tbaa !32
  %160 = load ptr, ptr %158, align 8, !tbaa !32
  %161 = tail call i32 @memcmp(ptr noundef %160, ptr noundef %159, i64 noundef %154) #31
  %162 = icmp eq i32 %161, 0
  br i1 %162, label %163, label %168

163:                                              ; preds = %156, %149
  %164 = sub i64 %151, %153
  %165 = tail call i64 @llvm.smax.i64(i64 %164, i64 -2147483648)
  %166 = tail call i64 @llvm.smin.i64(i64 %165, i64 2147483647)
  %167 = trunc nsw i64 %166 to i32
  br label %168

168:                                              ; preds = %156, %163
  %169 = phi i32 [ %161, %156 ], [ %167, %163 ]
  %170 = icmp slt i32 %169, 0
  br i1 %170, label %171, label %176

171:                                              ; preds = %145, %168
  %172 = load i64, ptr %0, align 8, !tbaa !70
  %173 = inttoptr i64 %172 to ptr
  %174 = getelementptr inbounds i8, ptr %173, i64 -40
  %175 = load i64, ptr %174, align 8, !tbaa !10
  store i64 %114, ptr %174, align 8, !tbaa !10
  store i64 %175, ptr %113, align 8, !tbaa !10
  br label %181

176:                                              ; preds = %147, %168
  %177 = load i64, ptr %0, align 8, !tbaa !70
  %178 = inttoptr i64 %177 to ptr
  %179 = getelementptr inbounds i8, ptr %178, i64 -40
  %180 = load i64, ptr %179, align 8, !tbaa !10
  store i64 %13, ptr %179, align 8, !tbaa !10
  store i64 %180, ptr %11, align 8, !tbaa !10
  br label %181

181:                                              ; preds = %140, %176, %171, %69, %105, %100
  %182 = phi ptr [ %142, %140 ], [ %178, %176 ], [ %173, %171 ], [ %71, %69 ], [ %107, %105 ], [ %102, %100 ]
  %183 = phi ptr [ %8, %140 ], [ %10, %176 ], [ %112, %171 ], [ %10, %69 ], [ %8, %105 ], [ %41, %100 ]
  %184 = getelementptr inbounds i8, ptr %182, i64 -32
  %185 = getelementptr inbounds i8, ptr %183, i64 -32
  tail call void @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE4swapERS4_(ptr noundef nonnull align 8 dereferenceable(32) %184, ptr noundef nonnull align 8 dereferenceable(32) %185) #31
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZSt21__unguarded_partitionISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEET_SJ_SJ_SJ_T0_(ptr dead_on_unwind noalias writable sret(%"class.std::reverse_iterator") align 8 %0, ptr dead_on_return noundef %1, ptr dead_on_return noundef %2, ptr dead_on_return noundef %3, i64 %4) local_unnamed_addr #8 comdat personality ptr @__gxx_personality_v0 {
  %6 = load i64, ptr %1, align 8
  %7 = inttoptr i64 %6 to ptr
  br label %8

8:                                                ; preds = %41, %5
  %9 = phi ptr [ %7, %5 ], [ %43, %41 ]
  %10 = load i64, ptr %3, align 8, !tbaa !70
  %11 = getelementptr inbounds i8, ptr %9, i64 -40
  %12 = inttoptr i64 %10 to ptr
  %13 = getelementptr inbounds i8, ptr %12, i64 -40
  %14 = load i64, ptr %11, align 8, !tbaa !72
  %15 = load i64, ptr %13, align 8, !tbaa !72
  %16 = icmp slt i64 %14, %15
  br i1 %16, label %41, label %17

17:                                               ; preds = %8
  %18 = icmp slt i64 %15, %14
  br i1 %18, label %44, label %19

19:                                               ; preds = %17
  %20 = getelementptr inbounds i8, ptr %9, i64 -24
  %21 = load i64, ptr %20, align 8, !tbaa !48
  %22 = getelementptr inbounds i8, ptr %12, i64 -24
  %23 = load i64, ptr %22, align 8, !tbaa !48
  %24 = tail call i64 @llvm.umin.i64(i64 %23, i64 %21)
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %33, label %26

26:                                               ; preds = %19
  %27 = getelementptr inbounds i8, ptr %12, i64 -32
  %28 = getelementptr inbounds i8, ptr %9, i64 -32
  %29 = load ptr, ptr %27, align 8, !tbaa !32
  %30 = load ptr, ptr %28, align 8, !tbaa !32
  %31 = tail call i32 @memcmp(ptr noundef %30, ptr noundef %29, i64 noundef %24) #31
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %33, label %38

33:                                               ; preds = %26, %19
  %34 = sub i64 %21, %23
  %35 = tail call i64 @llvm.smax.i64(i64 %34, i64 -2147483648)
  %36 = tail call i64 @llvm.smin.i64(i64 %35, i64 2147483647)
  %37 = trunc nsw i64 %36 to i32
  br label %38

38:                                               ; preds = %26, %33
  %39 = phi i32 [ %31, %26 ], [ %37, %33 ]
  %40 = icmp slt i32 %39, 0
  br i1 %40, label %41, label %44

41:                                               ; preds = %38, %8, %85
  %42 = phi ptr [ %90, %85 ], [ %9, %8 ], [ %9, %38 ]
  %43 = getelementptr inbounds i8, ptr %42, i64 -40
  store ptr %43, ptr %1, align 8, !tbaa !174
  br label %8, !llvm.loop !194

44:                                               ; preds = %17, %38
  %45 = load ptr, ptr %2, align 8, !tbaa !174
  br label %46

46:                                               ; preds = %55, %44
  %47 = phi ptr [ %45, %44 ], [ %48, %55 ]
  %48 = getelementptr inbounds nuw i8, ptr %47, i64 40
  store ptr %48, ptr %2, align 8, !tbaa !174
  %49 = load i64, ptr %3, align 8, !tbaa !70
  %50 = inttoptr i64 %49 to ptr
  %51 = getelementptr inbounds i8, ptr %50, i64 -40
  %52 = load i64, ptr %51, align 8, !tbaa !72
  %53 = load i64, ptr %47, align 8, !tbaa !72
  %54 = icmp slt i64 %52, %53
  br i1 %54, label %55, label %56

55:                                               ; preds = %46, %77
  br label %46, !llvm.loop !195

56:                                               ; preds = %46
  %57 = icmp slt i64 %53, %52
  br i1 %57, label %80, label %58

58:                                               ; preds = %56
  %59 = getelementptr inbounds i8, ptr %50, i64 -24
  %60 = load i64, ptr %59, align 8, !tbaa !48
  %61 = getelementptr inbounds nuw i8, ptr %47, i64 16
  %62 = load i64, ptr %61, align 8, !tbaa !48
  %63 = tail call i64 @llvm.umin.i64(i64 %62, i64 %60)
  %64 = icmp eq i64 %63, 0
  br i1 %64, label %72, label %65

65:                                               ; preds = %58
  %66 = getelementptr inbounds nuw i8, ptr %47, i64 8
  %67 = getelementptr inbounds i8, ptr %50, i64 -32
  %68 = load ptr, ptr %66, align 8, !tbaa !32
  %69 = load ptr, ptr %67, align 8, !tbaa !32
  %70 = tail call i32 @memcmp(ptr noundef %69, ptr noundef %68, i64 noundef %63) #31
  %71 = icmp eq i32 %70, 0
  br i1 %71, label %72, label %77

72:                                               ; preds = %65, %58
  %73 = sub i64 %60, %62
  %74 = tail call i64 @llvm.smax.i64(i64 %73, i64 -2147483648)
  %75 = tail call i64 @llvm.smin.i64(i64 %74, i64 2147483647)
  %76 = trunc nsw i64 %75 to i32
  br label %77

77:                                               ; preds = %65, %72
  %78 = phi i32 [ %70, %65 ], [ %76, %72 ]
  %79 = icmp slt i32 %78, 0
  br i1 %79, label %55, label %80

80:                                               ; preds = %56, %77
  %81 = load ptr, ptr %1, align 8
  %82 = icmp ult ptr %48, %81
  br i1 %82, label %85, label %83

83:                                               ; preds = %80
  %84 = ptrtoint ptr %81 to i64
  store i64 %84, ptr %0, align 8, !tbaa !70
  ret void

85:                                               ; preds = %80
  %86 = getelementptr inbounds i8, ptr %81, i64 -40
  %87 = load i64, ptr %86, align 8, !tbaa !10
  store i64 %53, ptr %86, align 8, !tbaa !10
  store i64 %87, ptr %47, align 8, !tbaa !10
  %88 = getelementptr inbounds i8, ptr %81, i64 -32
  %89 = getelementptr inbounds nuw i8, ptr %47, i64 8
  tail call void @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE4swapERS4_(ptr noundef nonnull align 8 dereferenceable(32) %88, ptr noundef nonnull align 8 dereferenceable(32) %89) #31
  %90 = load ptr, ptr %1, align 8, !tbaa !174
  br label %41
}

; Function Attrs: nounwind
declare void @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE4swapERS4_(ptr noundef nonnull align 8 dereferenceable(32), ptr noundef nonnull align 8 dereferenceable(32)) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #22

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt16__insertion_sortISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_T0_(ptr dead_on_return noundef %0, ptr dead_on_return noundef %1, i64 %2) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca %"struct.std::pair", align 8
  %5 = alloca %"class.std::reverse_iterator", align 8
  %6 = load ptr, ptr %0, align 8, !tbaa !70
  %7 = load ptr, ptr %1, align 8, !tbaa !70
  %8 = icmp eq ptr %6, %7
  br i1 %8, label %182, label %9

9:                                                ; preds = %3
  %10 = getelementptr inbounds i8, ptr %6, i64 -40
  %11 = icmp eq ptr %10, %7
  br i1 %11, label %182, label %12

12:                                               ; preds = %9
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %14 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %15 = getelementptr inbounds nuw i8, ptr %4, i64 16
  br label %16

16:                                               ; preds = %12, %179
  %17 = phi ptr [ %10, %12 ], [ %20, %179 ]
  %18 = ptrtoint ptr %17 to i64
  %19 = load i64, ptr %0, align 8, !tbaa !70
  %20 = getelementptr inbounds i8, ptr %17, i64 -40
  %21 = inttoptr i64 %19 to ptr
  %22 = getelementptr inbounds i8, ptr %21, i64 -40
  %23 = load i64, ptr %20, align 8, !tbaa !72
  %24 = load i64, ptr %22, align 8, !tbaa !72
  %25 = icmp slt i64 %23, %24
  br i1 %25, label %50, label %26

26:                                               ; preds = %16
  %27 = icmp slt i64 %24, %23
  br i1 %27, label %178, label %28

28:                                               ; preds = %26
  %29 = getelementptr inbounds i8, ptr %17, i64 -24
  %30 = load i64, ptr %29, align 8, !tbaa !48
  %31 = getelementptr inbounds i8, ptr %21, i64 -24
  %32 = load i64, ptr %31, align 8, !tbaa !48
  %33 = call i64 @llvm.umin.i64(i64 %32, i64 %30)
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %42, label %35

35:                                               ; preds = %28
  %36 = getelementptr inbounds i8, ptr %21, i64 -32
  %37 = getelementptr inbounds i8, ptr %17, i64 -32
  %38 = load ptr, ptr %36, align 8, !tbaa !32
  %39 = load ptr, ptr %37, align 8, !tbaa !32
  %40 = call i32 @memcmp(ptr noundef %39, ptr noundef %38, i64 noundef %33) #31
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %42, label %47

42:                                               ; preds = %35, %28
  %43 = sub i64 %30, %32
  %44 = call i64 @llvm.smax.i64(i64 %43, i64 -2147483648)
  %45 = call i64 @llvm.smin.i64(i64 %44, i64 2147483647)
  %46 = trunc nsw i64 %45 to i32
  br label %47

47:                                               ; preds = %35, %42
  %48 = phi i32 [ %40, %35 ], [ %46, %42 ]
  %49 = icmp slt i32 %48, 0
  br i1 %49, label %50, label %178

50:                                               ; preds = %16, %47
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #31
  store i64 %23, ptr %4, align 8, !tbaa !72
  %51 = getelementptr inbounds i8, ptr %17, i64 -32
  store ptr %14, ptr %13, align 8, !tbaa !47
  %52 = load ptr, ptr %51, align 8, !tbaa !32
  %53 = getelementptr inbounds i8, ptr %17, i64 -16
  %54 = icmp eq ptr %52, %53
  br i1 %54, label %55, label %61

55:                                               ; preds = %50
  %56 = getelementptr inbounds i8, ptr %17, i64 -24
  %57 = load i64, ptr %56, align 8, !tbaa !48
  %58 = add i64 %57, 1
  %59 = icmp eq i64 %58, 0
  br i1 %59, label %65, label %60

60:                                               ; preds = %55
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %14, ptr nonnull align 8 %53, i64 %58, i1 false)
  br label %65

61:                                               ; preds = %50
  store ptr %52, ptr %13, align 8, !tbaa !32
  %62 = load i64, ptr %53, align 8, !tbaa !35
  store i64 %62, ptr %14, align 8, !tbaa !35
  %63 = getelementptr inbounds i8, ptr %17, i64 -24
  %64 = load i64, ptr %63, align 8, !tbaa !48
  br label %65

65:                                               ; preds = %55, %60, %61
  %66 = phi ptr [ %14, %55 ], [ %14, %60 ], [ %52, %61 ]
  %67 = phi i64 [ -1, %55 ], [ %57, %60 ], [ %64, %61 ]
  %68 = getelementptr inbounds i8, ptr %17, i64 -24
  store i64 %67, ptr %15, align 8, !tbaa !48
  store ptr %53, ptr %51, align 8, !tbaa !32
  store i64 0, ptr %68, align 8, !tbaa !48
  store i8 0, ptr %53, align 8, !tbaa !35
  %69 = load i64, ptr %0, align 8, !tbaa !70
  %70 = sub i64 %69, %18
  %71 = icmp sgt i64 %70, 0
  br i1 %71, label %72, label %129

72:                                               ; preds = %65
  %73 = udiv exact i64 %70, 40
  br label %74

74:                                               ; preds = %120, %72
  %75 = phi ptr [ %17, %72 ], [ %78, %120 ]
  %76 = phi ptr [ %20, %72 ], [ %79, %120 ]
  %77 = phi i64 [ %73, %72 ], [ %123, %120 ]
  %78 = getelementptr inbounds nuw i8, ptr %75, i64 40
  %79 = getelementptr inbounds nuw i8, ptr %76, i64 40
  %80 = load i64, ptr %75, align 8, !tbaa !10, !noalias !196
  store i64 %80, ptr %76, align 8, !tbaa !72, !noalias !196
  %81 = getelementptr inbounds nuw i8, ptr %75, i64 8
  %82 = getelementptr inbounds nuw i8, ptr %76, i64 8
  %83 = getelementptr inbounds nuw i8, ptr %76, i64 24
  %84 = load ptr, ptr %81, align 8, !tbaa !32, !noalias !196
  %85 = getelementptr inbounds nuw i8, ptr %75, i64 24
  %86 = icmp eq ptr %84, %85
  br i1 %86, label %87, label %103

87:                                               ; preds = %74
  %88 = getelementptr inbounds nuw i8, ptr %75, i64 16
  %89 = load i64, ptr %88, align 8, !tbaa !48, !noalias !196
  %90 = icmp eq i64 %89, 0
  br i1 %90, label %97, label %91

91:                                               ; preds = %87
  %92 = load ptr, ptr %82, align 8, !tbaa !32, !noalias !196
  %93 = icmp eq i64 %89, 1
  br i1 %93, label %94, label %96

94:                                               ; preds = %91
  %95 = load i8, ptr %84, align 1, !tbaa !35, !noalias !196
  store i8 %95, ptr %92, align 1, !tbaa !35, !noalias !196
  br label %97

96:                                               ; preds = %91
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %92, ptr align 1 %84, i64 %89, i1 false), !noalias !196
  br label %97

97:                                               ; preds = %96, %94, %87
  %98 = load i64, ptr %88, align 8, !tbaa !48, !noalias !196
  %99 = getelementptr inbounds nuw i8, ptr %76, i64 16
  store i64 %98, ptr %99, align 8, !tbaa !48, !noalias !196
  %100 = load ptr, ptr %82, align 8, !tbaa !32, !noalias !196
  %101 = getelementptr inbounds nuw i8, ptr %100, i64 %98
  store i8 0, ptr %101, align 1, !tbaa !35, !noalias !196
  %102 = load ptr, ptr %81, align 8, !tbaa !32, !noalias !196
  br label %120

103:                                              ; preds = %74
  %104 = load ptr, ptr %82, align 8, !tbaa !32, !noalias !196
  %105 = icmp eq ptr %104, %83
  br i1 %105, label %106, label %111

106:                                              ; preds = %103
  store ptr %84, ptr %82, align 8, !tbaa !32, !noalias !196
  %107 = getelementptr inbounds nuw i8, ptr %75, i64 16
  %108 = load i64, ptr %107, align 8, !tbaa !48, !noalias !196
  %109 = getelementptr inbounds nuw i8, ptr %76, i64 16
  store i64 %108, ptr %109, align 8, !tbaa !48, !noalias !196
  %110 = load i64, ptr %85, align 8, !tbaa !35, !noalias !196
  store i64 %110, ptr %83, align 8, !tbaa !35, !noalias !196
  br label %119

111:                                              ; preds = %103
  %112 = load i64, ptr %83, align 8, !tbaa !35, !noalias !196
  store ptr %84, ptr %82, align 8, !tbaa !32, !noalias !196
  %113 = getelementptr inbounds nuw i8, ptr %75, i64 16
  %114 = load i64, ptr %113, align 8, !tbaa !48, !noalias !196
  %115 = getelementptr inbounds nuw i8, ptr %76, i64 16
  store i64 %114, ptr %115, align 8, !tbaa !48, !noalias !196
  %116 = load i64, ptr %85, align 8, !tbaa !35, !noalias !196
  store i64 %116, ptr %83, align 8, !tbaa !35, !noalias !196
  %117 = icmp eq ptr %104, null
  br i1 %117, label %119, label %118

118:                                              ; preds = %111
  store ptr %104, ptr %81, align 8, !tbaa !32, !noalias !196
  store i64 %112, ptr %85, align 8, !tbaa !35, !noalias !196
  br label %120

119:                                              ; preds = %111, %106
  store ptr %85, ptr %81, align 8, !tbaa !32, !noalias !196
  br label %120

120:                                              ; preds = %119, %118, %97
  %121 = phi ptr [ %102, %97 ], [ %104, %118 ], [ %85, %119 ]
  %122 = getelementptr inbounds nuw i8, ptr %75, i64 16
  store i64 0, ptr %122, align 8, !tbaa !48, !noalias !196
  store i8 0, ptr %121, align 1, !tbaa !35, !noalias !196
  %123 = add nsw i64 %77, -1
  %124 = icmp sgt i64 %77, 1
  br i1 %124, label %74, label %125, !llvm.loop !207

125:                                              ; preds = %120
  %126 = load i64, ptr %0, align 8, !tbaa !70
  %127 = load i64, ptr %4, align 8, !tbaa !10
  %128 = load ptr, ptr %13, align 8, !tbaa !32
  br label %129

129:                                              ; preds = %125, %65
  %130 = phi ptr [ %128, %125 ], [ %66, %65 ]
  %131 = phi i64 [ %127, %125 ], [ %23, %65 ]
  %132 = phi i64 [ %126, %125 ], [ %69, %65 ]
  %133 = inttoptr i64 %132 to ptr
  %134 = getelementptr inbounds i8, ptr %133, i64 -40
  store i64 %131, ptr %134, align 8, !tbaa !72
  %135 = getelementptr inbounds i8, ptr %133, i64 -32
  %136 = getelementptr inbounds i8, ptr %133, i64 -16
  %137 = icmp eq ptr %130, %14
  br i1 %137, label %138, label %155

138:                                              ; preds = %129
  %139 = icmp eq ptr %4, %134
  br i1 %139, label %170, label %140, !prof !142

140:                                              ; preds = %138
  %141 = load i64, ptr %15, align 8, !tbaa !48
  %142 = icmp eq i64 %141, 0
  br i1 %142, label %149, label %143

143:                                              ; preds = %140
  %144 = load ptr, ptr %135, align 8, !tbaa !32
  %145 = icmp eq i64 %141, 1
  br i1 %145, label %146, label %148

146:                                              ; preds = %143
  %147 = load i8, ptr %130, align 1, !tbaa !35
  store i8 %147, ptr %144, align 1, !tbaa !35
  br label %149

148:                                              ; preds = %143
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %144, ptr align 1 %130, i64 %141, i1 false)
  br label %149

149:                                              ; preds = %148, %146, %140
  %150 = load i64, ptr %15, align 8, !tbaa !48
  %151 = getelementptr inbounds i8, ptr %133, i64 -24
  store i64 %150, ptr %151, align 8, !tbaa !48
  %152 = load ptr, ptr %135, align 8, !tbaa !32
  %153 = getelementptr inbounds nuw i8, ptr %152, i64 %150
  store i8 0, ptr %153, align 1, !tbaa !35
  %154 = load ptr, ptr %13, align 8, !tbaa !32
  br label %170

155:                                              ; preds = %129
  %156 = load ptr, ptr %135, align 8, !tbaa !32
  %157 = icmp eq ptr %156, %136
  br i1 %157, label %158, label %162

158:                                              ; preds = %155
  store ptr %130, ptr %135, align 8, !tbaa !32
  %159 = load i64, ptr %15, align 8, !tbaa !48
  %160 = getelementptr inbounds i8, ptr %133, i64 -24
  store i64 %159, ptr %160, align 8, !tbaa !48
  %161 = load i64, ptr %14, align 8, !tbaa !35
  store i64 %161, ptr %136, align 8, !tbaa !35
  br label %169

162:                                              ; preds = %155
  %163 = load i64, ptr %136, align 8, !tbaa !35
  store ptr %130, ptr %135, align 8, !tbaa !32
  %164 = load i64, ptr %15, align 8, !tbaa !48
  %165 = getelementptr inbounds i8, ptr %133, i64 -24
  store i64 %164, ptr %165, align 8, !tbaa !48
  %166 = load i64, ptr %14, align 8, !tbaa !35
  store i64 %166, ptr %136, align 8, !tbaa !35
  %167 = icmp eq ptr %156, null
  br i1 %167, label %169, label %168

168:                                              ; preds = %162
  store ptr %156, ptr %13, align 8, !tbaa !32
  store i64 %163, ptr %14, align 8, !tbaa !35
  br label %170

169:                                              ; preds = %162, %158
  store ptr %14, ptr %13, align 8, !tbaa !32
  br label %170

170:                                              ; preds = %138, %149, %168, %169
  %171 = phi ptr [ %154, %149 ], [ %156, %168 ], [ %14, %169 ], [ %130, %138 ]
  store i64 0, ptr %15, align 8, !tbaa !48
  store i8 0, ptr %171, align 1, !tbaa !35
  %172 = load ptr, ptr %13, align 8, !tbaa !32
  %173 = icmp eq ptr %172, %14
  br i1 %173, label %177, label %174

174:                                              ; preds = %170
  %175 = load i64, ptr %14, align 8, !tbaa !35
  %176 = add i64 %175, 1
  call void @_ZdlPvm(ptr noundef %172, i64 noundef %176) #33
  br label %177

177:                                              ; preds = %170, %174
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #31
  br label %179

178:                                              ; preds = %26, %47
  store i64 %18, ptr %5, align 8, !tbaa !70
  call void @_ZSt25__unguarded_linear_insertISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops14_Val_less_iterEEvT_T0_(ptr dead_on_return noundef nonnull %5, i64 0)
  br label %179

179:                                              ; preds = %177, %178
  %180 = load ptr, ptr %1, align 8, !tbaa !70
  %181 = icmp eq ptr %20, %180
  br i1 %181, label %182, label %16, !llvm.loop !208

182:                                              ; preds = %179, %9, %3
  ret void
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt25__unguarded_linear_insertISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops14_Val_less_iterEEvT_T0_(ptr dead_on_return noundef %0, i64 %1) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca %"struct.std::pair", align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #31
  %4 = load i64, ptr %0, align 8, !tbaa !70
  %5 = inttoptr i64 %4 to ptr
  %6 = getelementptr inbounds i8, ptr %5, i64 -40
  %7 = load i64, ptr %6, align 8, !tbaa !72
  store i64 %7, ptr %3, align 8, !tbaa !72
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %9 = getelementptr inbounds i8, ptr %5, i64 -32
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store ptr %10, ptr %8, align 8, !tbaa !47
  %11 = load ptr, ptr %9, align 8, !tbaa !32
  %12 = getelementptr inbounds i8, ptr %5, i64 -16
  %13 = icmp eq ptr %11, %12
  br i1 %13, label %14, label %20

14:                                               ; preds = %2
  %15 = getelementptr inbounds i8, ptr %5, i64 -24
  %16 = load i64, ptr %15, align 8, !tbaa !48
  %17 = add i64 %16, 1
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %24, label %19

19:                                               ; preds = %14
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %10, ptr nonnull align 8 %12, i64 %17, i1 false)
  br label %24

20:                                               ; preds = %2
  store ptr %11, ptr %8, align 8, !tbaa !32
  %21 = load i64, ptr %12, align 8, !tbaa !35
  store i64 %21, ptr %10, align 8, !tbaa !35
  %22 = getelementptr inbounds i8, ptr %5, i64 -24
  %23 = load i64, ptr %22, align 8, !tbaa !48
  br label %24

24:                                               ; preds = %14, %19, %20
  %25 = phi i64 [ -1, %14 ], [ %16, %19 ], [ %23, %20 ]
  %26 = getelementptr inbounds i8, ptr %5, i64 -24
  %27 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i64 %25, ptr %27, align 8, !tbaa !48
  store ptr %12, ptr %9, align 8, !tbaa !32
  store i64 0, ptr %26, align 8, !tbaa !48
  store i8 0, ptr %12, align 8, !tbaa !35
  %28 = load i64, ptr %0, align 8, !tbaa !70
  %29 = inttoptr i64 %28 to ptr
  %30 = inttoptr i64 %28 to ptr
  br label %31

31:                                               ; preds = %104, %24
  %32 = phi ptr [ %30, %24 ], [ %35, %104 ]
  %33 = phi i64 [ %7, %24 ], [ %107, %104 ]
  %34 = phi ptr [ %29, %24 ], [ %35, %104 ]
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 40
  %36 = ptrtoint ptr %35 to i64
  %37 = load i64, ptr %34, align 8, !tbaa !72
  %38 = icmp slt i64 %33, %37
  br i1 %38, label %61, label %39

39:                                               ; preds = %31
  %40 = icmp slt i64 %37, %33
  br i1 %40, label %108, label %41

41:                                               ; preds = %39
  %42 = load i64, ptr %27, align 8, !tbaa !48
  %43 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %44 = load i64, ptr %43, align 8, !tbaa !48
  %45 = call i64 @llvm.umin.i64(i64 %44, i64 %42)
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %53, label %47

47:                                               ; preds = %41
  %48 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %49 = load ptr, ptr %48, align 8, !tbaa !32
  %50 = load ptr, ptr %8, align 8, !tbaa !32
  %51 = call i32 @memcmp(ptr noundef %50, ptr noundef %49, i64 noundef %45) #31
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %53, label %58

53:                                               ; preds = %47, %41
  %54 = sub i64 %42, %44
  %55 = call i64 @llvm.smax.i64(i64 %54, i64 -2147483648)
  %56 = call i64 @llvm.smin.i64(i64 %55, i64 2147483647)
  %57 = trunc nsw i64 %56 to i32
  br label %58

58:                                               ; preds = %47, %53
  %59 = phi i32 [ %51, %47 ], [ %57, %53 ]
  %60 = icmp slt i32 %59, 0
  br i1 %60, label %61, label %108

61:                                               ; preds = %31, %58
  %62 = getelementptr inbounds i8, ptr %32, i64 -40
  store i64 %37, ptr %62, align 8, !tbaa !72
  %63 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %64 = getelementptr inbounds i8, ptr %32, i64 -32
  %65 = getelementptr inbounds i8, ptr %32, i64 -16
  %66 = load ptr, ptr %63, align 8, !tbaa !32
  %67 = getelementptr inbounds nuw i8, ptr %34, i64 24
  %68 = icmp eq ptr %66, %67
  br i1 %68, label %69, label %87

69:                                               ; preds = %61
  %70 = icmp eq ptr %34, %62
  br i1 %70, label %104, label %71, !prof !142

71:                                               ; preds = %69
  %72 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %73 = load i64, ptr %72, align 8, !tbaa !48
  %74 = icmp eq i64 %73, 0
  br i1 %74, label %81, label %75

75:                                               ; preds = %71
  %76 = load ptr, ptr %64, align 8, !tbaa !32
  %77 = icmp eq i64 %73, 1
  br i1 %77, label %78, label %80

78:                                               ; preds = %75
  %79 = load i8, ptr %66, align 1, !tbaa !35
  store i8 %79, ptr %76, align 1, !tbaa !35
  br label %81

80:                                               ; preds = %75
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %76, ptr align 1 %66, i64 %73, i1 false)
  br label %81

81:                                               ; preds = %80, %78, %71
  %82 = load i64, ptr %72, align 8, !tbaa !48
  %83 = getelementptr inbounds i8, ptr %32, i64 -24
  store i64 %82, ptr %83, align 8, !tbaa !48
  %84 = load ptr, ptr %64, align 8, !tbaa !32
  %85 = getelementptr inbounds nuw i8, ptr %84, i64 %82
  store i8 0, ptr %85, align 1, !tbaa !35
  %86 = load ptr, ptr %63, align 8, !tbaa !32
  br label %104

87:                                               ; preds = %61
  %88 = load ptr, ptr %64, align 8, !tbaa !32
  %89 = icmp eq ptr %88, %65
  br i1 %89, label %90, label %95

90:                                               ; preds = %87
  store ptr %66, ptr %64, align 8, !tbaa !32
  %91 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %92 = load i64, ptr %91, align 8, !tbaa !48
  %93 = getelementptr inbounds i8, ptr %32, i64 -24
  store i64 %92, ptr %93, align 8, !tbaa !48
  %94 = load i64, ptr %67, align 8, !tbaa !35
  store i64 %94, ptr %65, align 8, !tbaa !35
  br label %103

95:                                               ; preds = %87
  %96 = load i64, ptr %65, align 8, !tbaa !35
  store ptr %66, ptr %64, align 8, !tbaa !32
  %97 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %98 = load i64, ptr %97, align 8, !tbaa !48
  %99 = getelementptr inbounds i8, ptr %32, i64 -24
  store i64 %98, ptr %99, align 8, !tbaa !48
  %100 = load i64, ptr %67, align 8, !tbaa !35
  store i64 %100, ptr %65, align 8, !tbaa !35
  %101 = icmp eq ptr %88, null
  br i1 %101, label %103, label %102

102:                                              ; preds = %95
  store ptr %88, ptr %63, align 8, !tbaa !32
  store i64 %96, ptr %67, align 8, !tbaa !35
  br label %104

103:                                              ; preds = %95, %90
  store ptr %67, ptr %63, align 8, !tbaa !32
  br label %104

104:                                              ; preds = %69, %81, %102, %103
  %105 = phi ptr [ %86, %81 ], [ %88, %102 ], [ %67, %103 ], [ %66, %69 ]
  %106 = getelementptr inbounds nuw i8, ptr %34, i64 16
  store i64 0, ptr %106, align 8, !tbaa !48
  store i8 0, ptr %105, align 1, !tbaa !35
  store i64 %36, ptr %0, align 8
  %107 = load i64, ptr %3, align 8, !tbaa !72
  br label %31, !llvm.loop !209

108:                                              ; preds = %39, %58
  %109 = getelementptr inbounds i8, ptr %32, i64 -40
  store i64 %33, ptr %109, align 8, !tbaa !72
  %110 = getelementptr inbounds i8, ptr %32, i64 -32
  %111 = getelementptr inbounds i8, ptr %32, i64 -16
  %112 = load ptr, ptr %8, align 8, !tbaa !32
  %113 = icmp eq ptr %112, %10
  br i1 %113, label %114, label %131

114:                                              ; preds = %108
  %115 = icmp eq ptr %3, %109
  br i1 %115, label %146, label %116, !prof !142

116:                                              ; preds = %114
  %117 = load i64, ptr %27, align 8, !tbaa !48
  %118 = icmp eq i64 %117, 0
  br i1 %118, label %125, label %119

119:                                              ; preds = %116
  %120 = load ptr, ptr %110, align 8, !tbaa !32
  %121 = icmp eq i64 %117, 1
  br i1 %121, label %122, label %124

122:                                              ; preds = %119
  %123 = load i8, ptr %112, align 1, !tbaa !35
  store i8 %123, ptr %120, align 1, !tbaa !35
  br label %125

124:                                              ; preds = %119
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %120, ptr align 1 %112, i64 %117, i1 false)
  br label %125

125:                                              ; preds = %124, %122, %116
  %126 = load i64, ptr %27, align 8, !tbaa !48
  %127 = getelementptr inbounds i8, ptr %32, i64 -24
  store i64 %126, ptr %127, align 8, !tbaa !48
  %128 = load ptr, ptr %110, align 8, !tbaa !32
  %129 = getelementptr inbounds nuw i8, ptr %128, i64 %126
  store i8 0, ptr %129, align 1, !tbaa !35
  %130 = load ptr, ptr %8, align 8, !tbaa !32
  br label %146

131:                                              ; preds = %108
  %132 = load ptr, ptr %110, align 8, !tbaa !32
  %133 = icmp eq ptr %132, %111
  br i1 %133, label %134, label %138

134:                                              ; preds = %131
  store ptr %112, ptr %110, align 8, !tbaa !32
  %135 = load i64, ptr %27, align 8, !tbaa !48
  %136 = getelementptr inbounds i8, ptr %32, i64 -24
  store i64 %135, ptr %136, align 8, !tbaa !48
  %137 = load i64, ptr %10, align 8, !tbaa !35
  store i64 %137, ptr %111, align 8, !tbaa !35
  br label %145

138:                                              ; preds = %131
  %139 = load i64, ptr %111, align 8, !tbaa !35
  store ptr %112, ptr %110, align 8, !tbaa !32
  %140 = load i64, ptr %27, align 8, !tbaa !48
  %141 = getelementptr inbounds i8, ptr %32, i64 -24
  store i64 %140, ptr %141, align 8, !tbaa !48
  %142 = load i64, ptr %10, align 8, !tbaa !35
  store i64 %142, ptr %111, align 8, !tbaa !35
  %143 = icmp eq ptr %132, null
  br i1 %143, label %145, label %144

144:                                              ; preds = %138
  store ptr %132, ptr %8, align 8, !tbaa !32
  store i64 %139, ptr %10, align 8, !tbaa !35
  br label %146

145:                                              ; preds = %138, %134
  store ptr %10, ptr %8, align 8, !tbaa !32
  br label %146

146:                                              ; preds = %114, %125, %144, %145
  %147 = phi ptr [ %130, %125 ], [ %132, %144 ], [ %10, %145 ], [ %112, %114 ]
  store i64 0, ptr %27, align 8, !tbaa !48
  store i8 0, ptr %147, align 1, !tbaa !35
  %148 = load ptr, ptr %8, align 8, !tbaa !32
  %149 = icmp eq ptr %148, %10
  br i1 %149, label %153, label %150

150:                                              ; preds = %146
  %151 = load i64, ptr %10, align 8, !tbaa !35
  %152 = add i64 %151, 1
  call void @_ZdlPvm(ptr noundef %148, i64 noundef %152) #33
  br label %153

153:                                              ; preds = %146, %150
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #31
  ret void
}

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #23

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #24

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE8_M_eraseEPSt13_Rb_tree_nodeIS2_E(ptr noundef nonnull align 8 dereferenceable(48) %0, ptr noundef %1) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %3 = icmp eq ptr %1, null
  br i1 %3, label %11, label %4

4:                                                ; preds = %2, %4
  %5 = phi ptr [ %9, %4 ], [ %1, %2 ]
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %7 = load ptr, ptr %6, align 8, !tbaa !210
  tail call void @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE8_M_eraseEPSt13_Rb_tree_nodeIS2_E(ptr noundef nonnull align 8 dereferenceable(48) %0, ptr noundef %7)
  %8 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %9 = load ptr, ptr %8, align 8, !tbaa !211
  tail call void @_ZdlPvm(ptr noundef nonnull %5, i64 noundef 48) #33
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %4, !llvm.loop !212

11:                                               ; preds = %4, %2
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEED2Ev(ptr noundef nonnull align 8 dereferenceable(56) %0) unnamed_addr #8 comdat personality ptr @__gxx_personality_v0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load ptr, ptr %2, align 8, !tbaa !104
  %4 = icmp eq ptr %3, null
  br i1 %4, label %25, label %5

5:                                                ; preds = %1, %23
  %6 = phi ptr [ %7, %23 ], [ %3, %1 ]
  %7 = load ptr, ptr %6, align 8, !tbaa !105
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %10 = load ptr, ptr %9, align 8, !tbaa !30
  %11 = icmp eq ptr %10, null
  br i1 %11, label %16, label %12

12:                                               ; preds = %5
  %13 = load ptr, ptr %10, align 8, !tbaa !28
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %15 = load ptr, ptr %14, align 8
  tail call void %15(ptr noundef nonnull align 8 dereferenceable(16) %10) #31
  br label %16

16:                                               ; preds = %12, %5
  store ptr null, ptr %9, align 8, !tbaa !30
  %17 = load ptr, ptr %8, align 8, !tbaa !32
  %18 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %19 = icmp eq ptr %17, %18
  br i1 %19, label %23, label %20

20:                                               ; preds = %16
  %21 = load i64, ptr %18, align 8, !tbaa !35
  %22 = add i64 %21, 1
  tail call void @_ZdlPvm(ptr noundef %17, i64 noundef %22) #33
  br label %23

23:                                               ; preds = %20, %16
  tail call void @_ZdlPvm(ptr noundef nonnull %6, i64 noundef 56) #33
  %24 = icmp eq ptr %7, null
  br i1 %24, label %25, label %5, !llvm.loop !106

25:                                               ; preds = %23, %1
  %26 = load ptr, ptr %0, align 8, !tbaa !15
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %28 = load i64, ptr %27, align 8, !tbaa !23
  %29 = shl i64 %28, 3
  tail call void @llvm.memset.p0.i64(ptr align 8 %26, i8 0, i64 %29, i1 false)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %2, i8 0, i64 16, i1 false)
  %30 = load ptr, ptr %0, align 8, !tbaa !15
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %32 = icmp eq ptr %30, %31
  br i1 %32, label %36, label %33

33:                                               ; preds = %25
  %34 = load i64, ptr %27, align 8, !tbaa !23
  %35 = shl i64 %34, 3
  tail call void @_ZdlPvm(ptr noundef %30, i64 noundef %35) #33
  br label %36

36:                                               ; preds = %33, %25
  ret void
}

; Function Attrs: nounwind
declare void @_ZNSt8ios_baseD2Ev(ptr noundef nonnull align 8 dereferenceable(216)) unnamed_addr #1

; Function Attrs: nounwind
declare void @_ZNSt6localeD1Ev(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #1

declare noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8), ptr noundef, i64 noundef) local_unnamed_addr #0

declare noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo3putEc(ptr noundef nonnull align 8 dereferenceable(8), i8 noundef) local_unnamed_addr #0

declare noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo9_M_insertImEERSoT_(ptr noundef nonnull align 8 dereferenceable(8), i64 noundef) local_unnamed_addr #0

declare noundef nonnull align 8 dereferenceable(16) ptr @_ZNSi10_M_extractIlEERSiRT_(ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #0

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local i64 @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE22_M_emplace_hint_uniqueIJRKSt21piecewise_construct_tSt5tupleIJRS1_EESD_IJEEEEESt17_Rb_tree_iteratorIS2_ESt23_Rb_tree_const_iteratorIS2_EDpOT_(ptr noundef nonnull align 8 dereferenceable(48) %0, ptr %1, ptr noundef nonnull align 1 dereferenceable(1) %2, ptr noundef nonnull align 8 dereferenceable(8) %3, ptr noundef nonnull align 1 dereferenceable(1) %4) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %6 = tail call noalias noundef nonnull dereferenceable(48) ptr @_Znwm(i64 noundef 48) #32
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %8 = load i64, ptr %3, align 8, !tbaa !62
  %9 = inttoptr i64 %8 to ptr
  %10 = load i64, ptr %9, align 8, !tbaa !10
  store i64 %10, ptr %7, align 8, !tbaa !213
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store i32 0, ptr %11, align 8, !tbaa !215
  %12 = invoke [2 x i64] @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE29_M_get_insert_hint_unique_posESt23_Rb_tree_const_iteratorIS2_ERS1_(ptr noundef nonnull align 8 dereferenceable(48) %0, ptr %1, ptr noundef nonnull align 8 dereferenceable(8) %7)
          to label %13 unwind label %34

13:                                               ; preds = %5
  %14 = extractvalue [2 x i64] %12, 1
  %15 = icmp eq i64 %14, 0
  %16 = extractvalue [2 x i64] %12, 0
  br i1 %15, label %36, label %17

17:                                               ; preds = %13
  %18 = inttoptr i64 %14 to ptr
  %19 = icmp ne i64 %16, 0
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %21 = icmp eq ptr %20, %18
  %22 = select i1 %19, i1 true, i1 %21
  br i1 %22, label %28, label %23

23:                                               ; preds = %17
  %24 = getelementptr inbounds nuw i8, ptr %18, i64 32
  %25 = load i64, ptr %7, align 8, !tbaa !10
  %26 = load i64, ptr %24, align 8, !tbaa !10
  %27 = icmp slt i64 %25, %26
  br label %28

28:                                               ; preds = %17, %23
  %29 = phi i1 [ %27, %23 ], [ true, %17 ]
  tail call void @_ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_(i1 noundef %29, ptr noundef nonnull %6, ptr noundef nonnull %18, ptr noundef nonnull align 8 dereferenceable(32) %20) #31
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %31 = load i64, ptr %30, align 8, !tbaa !46
  %32 = add i64 %31, 1
  store i64 %32, ptr %30, align 8, !tbaa !46
  %33 = ptrtoint ptr %6 to i64
  br label %37

34:                                               ; preds = %5
  %35 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZdlPvm(ptr noundef nonnull %6, i64 noundef 48) #33
  resume { ptr, i32 } %35

36:                                               ; preds = %13
  tail call void @_ZdlPvm(ptr noundef nonnull %6, i64 noundef 48) #33
  br label %37

37:                                               ; preds = %28, %36
  %38 = phi i64 [ %33, %28 ], [ %16, %36 ]
  ret i64 %38
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local [2 x i64] @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE29_M_get_insert_hint_unique_posESt23_Rb_tree_const_iteratorIS2_ERS1_(ptr noundef nonnull align 8 dereferenceable(48) %0, ptr %1, ptr noundef nonnull align 8 dereferenceable(8) %2) local_unnamed_addr #6 comdat {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = icmp eq ptr %4, %1
  br i1 %5, label %6, label %53

6:                                                ; preds = %3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %8 = load i64, ptr %7, align 8, !tbaa !46
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %17, label %10

10:                                               ; preds = %6
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %12 = load ptr, ptr %11, align 8, !tbaa !60
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 32
  %14 = load i64, ptr %13, align 8, !tbaa !10
  %15 = load i64, ptr %2, align 8, !tbaa !10
  %16 = icmp slt i64 %14, %15
  br i1 %16, label %152, label %17

17:                                               ; preds = %10, %6
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %19 = load ptr, ptr %18, align 8, !tbaa !60
  %20 = icmp eq ptr %19, null
  br i1 %20, label %33, label %21

21:                                               ; preds = %17
  %22 = load i64, ptr %2, align 8, !tbaa !10
  br label %23

23:                                               ; preds = %23, %21
  %24 = phi ptr [ %19, %21 ], [ %30, %23 ]
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 32
  %26 = load i64, ptr %25, align 8, !tbaa !10
  %27 = icmp slt i64 %22, %26
  %28 = select i1 %27, i64 16, i64 24
  %29 = getelementptr inbounds nuw i8, ptr %24, i64 %28
  %30 = load ptr, ptr %29, align 8, !tbaa !60
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %23, !llvm.loop !216

32:                                               ; preds = %23
  br i1 %27, label %33, label %43

33:                                               ; preds = %32, %17
  %34 = phi ptr [ %24, %32 ], [ %4, %17 ]
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %36 = load ptr, ptr %35, align 8, !tbaa !44
  %37 = icmp eq ptr %34, %36
  br i1 %37, label %152, label %38

38:                                               ; preds = %33
  %39 = tail call noundef ptr @_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(ptr noundef nonnull %34) #38
  %40 = getelementptr inbounds nuw i8, ptr %39, i64 32
  %41 = load i64, ptr %40, align 8, !tbaa !10
  %42 = load i64, ptr %2, align 8, !tbaa !10
  br label %43

43:                                               ; preds = %38, %32
  %44 = phi i64 [ %42, %38 ], [ %22, %32 ]
  %45 = phi i64 [ %41, %38 ], [ %26, %32 ]
  %46 = phi ptr [ %34, %38 ], [ %24, %32 ]
  %47 = phi ptr [ %39, %38 ], [ %24, %32 ]
  %48 = icmp slt i64 %45, %44
  %49 = select i1 %48, ptr %46, ptr null
  %50 = ptrtoint ptr %47 to i64
  %51 = select i1 %48, i64 0, i64 %50
  %52 = inttoptr i64 %51 to ptr
  br label %152

53:                                               ; preds = %3
  %54 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %55 = load i64, ptr %2, align 8, !tbaa !10
  %56 = load i64, ptr %54, align 8, !tbaa !10
  %57 = icmp slt i64 %55, %56
  br i1 %57, label %58, label %103

58:                                               ; preds = %53
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %60 = load ptr, ptr %59, align 8, !tbaa !60
  %61 = icmp eq ptr %60, %1
  br i1 %61, label %152, label %62

62:                                               ; preds = %58
  %63 = tail call noundef ptr @_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(ptr noundef nonnull %1) #38
  %64 = getelementptr inbounds nuw i8, ptr %63, i64 32
  %65 = load i64, ptr %64, align 8, !tbaa !10
  %66 = icmp slt i64 %65, %55
  br i1 %66, label %67, label %73

67:                                               ; preds = %62
  %68 = getelementptr inbounds nuw i8, ptr %63, i64 24
  %69 = load ptr, ptr %68, align 8, !tbaa !210
  %70 = icmp eq ptr %69, null
  %71 = select i1 %70, ptr null, ptr %1
  %72 = select i1 %70, ptr %63, ptr %1
  br label %152

73:                                               ; preds = %62
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %75 = load ptr, ptr %74, align 8, !tbaa !60
  %76 = icmp eq ptr %75, null
  br i1 %76, label %87, label %77

77:                                               ; preds = %73, %77
  %78 = phi ptr [ %84, %77 ], [ %75, %73 ]
  %79 = getelementptr inbounds nuw i8, ptr %78, i64 32
  %80 = load i64, ptr %79, align 8, !tbaa !10
  %81 = icmp slt i64 %55, %80
  %82 = select i1 %81, i64 16, i64 24
  %83 = getelementptr inbounds nuw i8, ptr %78, i64 %82
  %84 = load ptr, ptr %83, align 8, !tbaa !60
  %85 = icmp eq ptr %84, null
  br i1 %85, label %86, label %77, !llvm.loop !216

86:                                               ; preds = %77
  br i1 %81, label %87, label %94

87:                                               ; preds = %86, %73
  %88 = phi ptr [ %78, %86 ], [ %4, %73 ]
  %89 = icmp eq ptr %88, %60
  br i1 %89, label %152, label %90

90:                                               ; preds = %87
  %91 = tail call noundef ptr @_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(ptr noundef nonnull %88) #38
  %92 = getelementptr inbounds nuw i8, ptr %91, i64 32
  %93 = load i64, ptr %92, align 8, !tbaa !10
  br label %94

94:                                               ; preds = %90, %86
  %95 = phi i64 [ %93, %90 ], [ %80, %86 ]
  %96 = phi ptr [ %88, %90 ], [ %78, %86 ]
  %97 = phi ptr [ %91, %90 ], [ %78, %86 ]
  %98 = icmp slt i64 %95, %55
  %99 = select i1 %98, ptr %96, ptr null
  %100 = ptrtoint ptr %97 to i64
  %101 = select i1 %98, i64 0, i64 %100
  %102 = inttoptr i64 %101 to ptr
  br label %152

103:                                              ; preds = %53
  %104 = icmp slt i64 %56, %55
  br i1 %104, label %105, label %152

105:                                              ; preds = %103
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %107 = load ptr, ptr %106, align 8, !tbaa !60
  %108 = icmp eq ptr %107, %1
  br i1 %108, label %152, label %109

109:                                              ; preds = %105
  %110 = tail call noundef ptr @_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base(ptr noundef nonnull %1) #38
  %111 = getelementptr inbounds nuw i8, ptr %110, i64 32
  %112 = load i64, ptr %111, align 8, !tbaa !10
  %113 = icmp slt i64 %55, %112
  br i1 %113, label %114, label %120

114:                                              ; preds = %109
  %115 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %116 = load ptr, ptr %115, align 8, !tbaa !210
  %117 = icmp eq ptr %116, null
  %118 = select i1 %117, ptr null, ptr %110
  %119 = select i1 %117, ptr %1, ptr %110
  br label %152

120:                                              ; preds = %109
  %121 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %122 = load ptr, ptr %121, align 8, !tbaa !60
  %123 = icmp eq ptr %122, null
  br i1 %123, label %134, label %124

124:                                              ; preds = %120, %124
  %125 = phi ptr [ %131, %124 ], [ %122, %120 ]
  %126 = getelementptr inbounds nuw i8, ptr %125, i64 32
  %127 = load i64, ptr %126, align 8, !tbaa !10
  %128 = icmp slt i64 %55, %127
  %129 = select i1 %128, i64 16, i64 24
  %130 = getelementptr inbounds nuw i8, ptr %125, i64 %129
  %131 = load ptr, ptr %130, align 8, !tbaa !60
  %132 = icmp eq ptr %131, null
  br i1 %132, label %133, label %124, !llvm.loop !216

133:                                              ; preds = %124
  br i1 %128, label %134, label %143

134:                                              ; preds = %133, %120
  %135 = phi ptr [ %125, %133 ], [ %4, %120 ]
  %136 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %137 = load ptr, ptr %136, align 8, !tbaa !44
  %138 = icmp eq ptr %135, %137
  br i1 %138, label %152, label %139

139:                                              ; preds = %134
  %140 = tail call noundef ptr @_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(ptr noundef nonnull %135) #38
  %141 = getelementptr inbounds nuw i8, ptr %140, i64 32
  %142 = load i64, ptr %141, align 8, !tbaa !10
  br label %143

143:                                              ; preds = %139, %133
  %144 = phi i64 [ %142, %139 ], [ %127, %133 ]
  %145 = phi ptr [ %135, %139 ], [ %125, %133 ]
  %146 = phi ptr [ %140, %139 ], [ %125, %133 ]
  %147 = icmp slt i64 %144, %55
  %148 = select i1 %147, ptr %145, ptr null
  %149 = ptrtoint ptr %146 to i64
  %150 = select i1 %147, i64 0, i64 %149
  %151 = inttoptr i64 %150 to ptr
  br label %152

152:                                              ; preds = %143, %134, %94, %87, %43, %33, %114, %67, %103, %105, %58, %10
  %153 = phi ptr [ null, %105 ], [ %71, %67 ], [ null, %10 ], [ %118, %114 ], [ null, %33 ], [ %1, %58 ], [ %1, %103 ], [ null, %87 ], [ %52, %43 ], [ %102, %94 ], [ %151, %143 ], [ null, %134 ]
  %154 = phi ptr [ %1, %105 ], [ %72, %67 ], [ %12, %10 ], [ %119, %114 ], [ %34, %33 ], [ %1, %58 ], [ null, %103 ], [ %60, %87 ], [ %49, %43 ], [ %99, %94 ], [ %148, %143 ], [ %135, %134 ]
  %155 = ptrtoint ptr %153 to i64
  %156 = insertvalue [2 x i64] poison, i64 %155, 0
  %157 = ptrtoint ptr %154 to i64
  %158 = insertvalue [2 x i64] %156, i64 %157, 1
  ret [2 x i64] %158
}

; Function Attrs: mustprogress nofree nounwind willreturn memory(read)
declare noundef ptr @_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(ptr noundef) local_unnamed_addr #25

; Function Attrs: mustprogress nofree nounwind willreturn memory(read)
declare noundef ptr @_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base(ptr noundef) local_unnamed_addr #25

; Function Attrs: nounwind
declare void @_ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_(i1 noundef, ptr noundef, ptr noundef, ptr noundef nonnull align 8 dereferenceable(32)) local_unnamed_addr #1

declare noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo9_M_insertIlEERSoT_(ptr noundef nonnull align 8 dereferenceable(8), i64 noundef) local_unnamed_addr #0

; Function Attrs: noreturn
declare void @_ZSt16__throw_bad_castv() local_unnamed_addr #18

declare void @_ZNKSt5ctypeIcE13_M_widen_initEv(ptr noundef nonnull align 8 dereferenceable(570)) local_unnamed_addr #0

declare noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo5flushEv(ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #0

; Function Attrs: uwtable
define internal void @_GLOBAL__sub_I_ledger.cpp() #26 section ".text.startup" {
  tail call void @_ZNSt8ios_base4InitC1Ev(ptr noundef nonnull align 1 dereferenceable(1) @_ZStL8__ioinit)
  %1 = tail call i32 @__cxa_atexit(ptr nonnull @_ZNSt8ios_base4InitD1Ev, ptr nonnull @_ZStL8__ioinit, ptr nonnull @__dso_handle) #31
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #27

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #28

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @bcmp(ptr captures(none), ptr captures(none), i64) local_unnamed_addr #29

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #27

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #27

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #27

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #30

attributes #0 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #2 = { nofree nounwind }
attributes #3 = { mustprogress norecurse uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { inlinehint mustprogress norecurse uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #6 = { mustprogress uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #7 = { nofree nosync nounwind memory(none) }
attributes #8 = { mustprogress nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #9 = { cold inlinehint mustprogress nofree norecurse noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #11 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #12 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #13 = { inlinehint mustprogress nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #14 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #15 = { noinline noreturn nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #16 = { cold nofree noreturn }
attributes #17 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #18 = { noreturn "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #19 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #20 = { cold noreturn }
attributes #21 = { inlinehint mustprogress uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #22 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #23 = { nofree nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #24 = { nofree noreturn nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #25 = { mustprogress nofree nounwind willreturn memory(read) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #26 = { uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #27 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #28 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #29 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #30 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #31 = { nounwind }
attributes #32 = { builtin allocsize(0) }
attributes #33 = { builtin nounwind }
attributes #34 = { noreturn }
attributes #35 = { noreturn nounwind }
attributes #36 = { cold nounwind }
attributes #37 = { cold noreturn nounwind }
attributes #38 = { nounwind willreturn memory(read) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}
!llvm.errno.tbaa = !{!6}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 4}
!5 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!6 = !{!7, !7, i64 0}
!7 = !{!"int", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!11, !11, i64 0}
!11 = !{!"long", !8, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"p1 omnipotent char", !14, i64 0}
!14 = !{!"any pointer", !8, i64 0}
!15 = !{!16, !17, i64 0}
!16 = !{!"_ZTSSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE", !17, i64 0, !11, i64 8, !19, i64 16, !11, i64 24, !21, i64 32, !20, i64 48}
!17 = !{!"p2 _ZTSNSt8__detail15_Hash_node_baseE", !18, i64 0}
!18 = !{!"any p2 pointer", !14, i64 0}
!19 = !{!"_ZTSNSt8__detail15_Hash_node_baseE", !20, i64 0}
!20 = !{!"p1 _ZTSNSt8__detail15_Hash_node_baseE", !14, i64 0}
!21 = !{!"_ZTSNSt8__detail20_Prime_rehash_policyE", !22, i64 0, !11, i64 8}
!22 = !{!"float", !8, i64 0}
!23 = !{!16, !11, i64 8}
!24 = !{!21, !22, i64 0}
!25 = !{!26, !11, i64 8}
!26 = !{!"_ZTS7Account", !11, i64 8}
!27 = !{}
!28 = !{!29, !29, i64 0}
!29 = !{!"vtable pointer", !9, i64 0}
!30 = !{!31, !31, i64 0}
!31 = !{!"p1 _ZTS7Account", !14, i64 0}
!32 = !{!33, !13, i64 0}
!33 = !{!"_ZTSNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE", !34, i64 0, !11, i64 8, !8, i64 16}
!34 = !{!"_ZTSNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE12_Alloc_hiderE", !13, i64 0}
!35 = !{!8, !8, i64 0}
!36 = distinct !{!36, !37}
!37 = !{!"llvm.loop.mustprogress"}
!38 = !{!39, !41, i64 0}
!39 = !{!"_ZTSSt15_Rb_tree_header", !40, i64 0, !11, i64 32}
!40 = !{!"_ZTSSt18_Rb_tree_node_base", !41, i64 0, !42, i64 8, !42, i64 16, !42, i64 24}
!41 = !{!"_ZTSSt14_Rb_tree_color", !8, i64 0}
!42 = !{!"p1 _ZTSSt18_Rb_tree_node_base", !14, i64 0}
!43 = !{!39, !42, i64 8}
!44 = !{!39, !42, i64 16}
!45 = !{!39, !42, i64 24}
!46 = !{!39, !11, i64 32}
!47 = !{!34, !13, i64 0}
!48 = !{!33, !11, i64 8}
!49 = !{!50, !11, i64 16}
!50 = !{!"_ZTSSt8ios_base", !11, i64 8, !11, i64 16, !51, i64 24, !52, i64 28, !52, i64 32, !53, i64 40, !54, i64 48, !8, i64 64, !7, i64 192, !55, i64 200, !56, i64 208}
!51 = !{!"_ZTSSt13_Ios_Fmtflags", !8, i64 0}
!52 = !{!"_ZTSSt12_Ios_Iostate", !8, i64 0}
!53 = !{!"p1 _ZTSNSt8ios_base14_Callback_listE", !14, i64 0}
!54 = !{!"_ZTSNSt8ios_base6_WordsE", !14, i64 0, !11, i64 8}
!55 = !{!"p1 _ZTSNSt8ios_base6_WordsE", !14, i64 0}
!56 = !{!"_ZTSSt6locale", !57, i64 0}
!57 = !{!"p1 _ZTSNSt6locale5_ImplE", !14, i64 0}
!58 = distinct !{!58, !37}
!59 = !{!50, !52, i64 32}
!60 = !{!42, !42, i64 0}
!61 = distinct !{!61, !37}
!62 = !{!63, !63, i64 0}
!63 = !{!"p1 long", !14, i64 0}
!64 = !{!65, !11, i64 16}
!65 = !{!"_ZTS9Overdrawn", !66, i64 0, !11, i64 16}
!66 = !{!"_ZTSSt13runtime_error", !67, i64 0, !68, i64 8}
!67 = !{!"_ZTSSt9exception"}
!68 = !{!"_ZTSSt12__cow_string", !8, i64 0}
!69 = distinct !{!69, !37}
!70 = !{!71, !71, i64 0}
!71 = !{!"p1 _ZTSSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEE", !14, i64 0}
!72 = !{!73, !11, i64 0}
!73 = !{!"_ZTSSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEE", !11, i64 0, !33, i64 8}
!74 = !{!75, !71, i64 8}
!75 = !{!"_ZTSNSt12_Vector_baseISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE17_Vector_impl_dataE", !71, i64 0, !71, i64 8, !71, i64 16}
!76 = distinct !{!76, !37}
!77 = !{!75, !71, i64 0}
!78 = !{!75, !71, i64 16}
!79 = distinct !{!79, !80, !81}
!80 = !{!"llvm.loop.isvectorized", i32 1}
!81 = !{!"llvm.loop.unroll.runtime.disable"}
!82 = distinct !{!82, !80}
!83 = !{!50, !51, i64 24}
!84 = !{!51, !51, i64 0}
!85 = !{!86, !88, i64 225}
!86 = !{!"_ZTSSt9basic_iosIcSt11char_traitsIcEE", !50, i64 0, !87, i64 216, !8, i64 224, !88, i64 225, !89, i64 232, !90, i64 240, !91, i64 248, !92, i64 256}
!87 = !{!"p1 _ZTSSo", !14, i64 0}
!88 = !{!"bool", !8, i64 0}
!89 = !{!"p1 _ZTSSt15basic_streambufIcSt11char_traitsIcEE", !14, i64 0}
!90 = !{!"p1 _ZTSSt5ctypeIcE", !14, i64 0}
!91 = !{!"p1 _ZTSSt7num_putIcSt19ostreambuf_iteratorIcSt11char_traitsIcEEE", !14, i64 0}
!92 = !{!"p1 _ZTSSt7num_getIcSt19istreambuf_iteratorIcSt11char_traitsIcEEE", !14, i64 0}
!93 = !{i8 0, i8 2}
!94 = !{!86, !90, i64 240}
!95 = !{!96, !8, i64 56}
!96 = !{!"_ZTSSt5ctypeIcE", !97, i64 0, !98, i64 16, !88, i64 24, !99, i64 32, !99, i64 40, !100, i64 48, !8, i64 56, !8, i64 57, !8, i64 313, !8, i64 569}
!97 = !{!"_ZTSNSt6locale5facetE", !7, i64 8}
!98 = !{!"p1 _ZTS15__locale_struct", !14, i64 0}
!99 = !{!"p1 int", !14, i64 0}
!100 = !{!"p1 short", !14, i64 0}
!101 = !{!86, !8, i64 224}
!102 = !{!103, !11, i64 8}
!103 = !{!"_ZTSSi", !11, i64 8}
!104 = !{!16, !20, i64 16}
!105 = !{!19, !20, i64 0}
!106 = distinct !{!106, !37}
!107 = !{!108}
!108 = distinct !{!108, !109, !"_ZNSt7__cxx119to_stringEj: argument 0"}
!109 = distinct !{!109, !"_ZNSt7__cxx119to_stringEj"}
!110 = distinct !{!110, !37}
!111 = distinct !{!111, !37}
!112 = !{!113}
!113 = distinct !{!113, !114, !"_ZStplIcSt11char_traitsIcESaIcEENSt7__cxx1112basic_stringIT_T0_T1_EEPKS5_OS8_: argument 0"}
!114 = distinct !{!114, !"_ZStplIcSt11char_traitsIcESaIcEENSt7__cxx1112basic_stringIT_T0_T1_EEPKS5_OS8_"}
!115 = !{!116}
!116 = distinct !{!116, !117, !"_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE6rbeginEv: argument 0"}
!117 = distinct !{!117, !"_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE6rbeginEv"}
!118 = !{!119}
!119 = distinct !{!119, !120, !"_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE4rendEv: argument 0"}
!120 = distinct !{!120, !"_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE4rendEv"}
!121 = !{!122}
!122 = distinct !{!122, !123, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!123 = distinct !{!123, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!124 = distinct !{!124, !37}
!125 = !{!126, !126, i64 0}
!126 = !{!"p1 _ZTS8_IO_FILE", !14, i64 0}
!127 = !{!20, !20, i64 0}
!128 = !{!129, !11, i64 0}
!129 = !{!"_ZTSNSt8__detail21_Hash_node_code_cacheILb1EEE", !11, i64 0}
!130 = distinct !{!130, !37}
!131 = !{!132, !132, i64 0}
!132 = !{!"p1 _ZTSNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE", !14, i64 0}
!133 = !{!134, !135, i64 0}
!134 = !{!"_ZTSNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE12_Scoped_nodeE", !135, i64 0, !136, i64 8}
!135 = !{!"p1 _ZTSNSt8__detail16_Hashtable_allocISaINS_10_Hash_nodeISt4pairIKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt10unique_ptrI7AccountSt14default_deleteISB_EEELb1EEEEEE", !14, i64 0}
!136 = !{!"p1 _ZTSNSt8__detail10_Hash_nodeISt4pairIKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt10unique_ptrI7AccountSt14default_deleteISA_EEELb1EEE", !14, i64 0}
!137 = !{!134, !136, i64 8}
!138 = !{!21, !11, i64 8}
!139 = !{!16, !11, i64 24}
!140 = !{!141, !31, i64 0}
!141 = !{!"_ZTSSt10_Head_baseILm0EP7AccountLb0EE", !31, i64 0}
!142 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!143 = !{!16, !20, i64 48}
!144 = distinct !{!144, !37}
!145 = distinct !{!145, !37}
!146 = !{!147}
!147 = distinct !{!147, !148, !"_ZSt19__relocate_object_aISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEES7_SaIS7_EEvPT_PT0_RT1_: argument 0"}
!148 = distinct !{!148, !"_ZSt19__relocate_object_aISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEES7_SaIS7_EEvPT_PT0_RT1_"}
!149 = !{!150}
!150 = distinct !{!150, !148, !"_ZSt19__relocate_object_aISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEES7_SaIS7_EEvPT_PT0_RT1_: argument 1"}
!151 = !{!147, !150}
!152 = distinct !{!152, !37}
!153 = !{!154}
!154 = distinct !{!154, !155, !"_ZSt19__relocate_object_aISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEES7_SaIS7_EEvPT_PT0_RT1_: argument 0"}
!155 = distinct !{!155, !"_ZSt19__relocate_object_aISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEES7_SaIS7_EEvPT_PT0_RT1_"}
!156 = !{!157}
!157 = distinct !{!157, !155, !"_ZSt19__relocate_object_aISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEES7_SaIS7_EEvPT_PT0_RT1_: argument 1"}
!158 = !{!154, !157}
!159 = distinct !{!159, !37}
!160 = !{!161}
!161 = distinct !{!161, !162, !"_ZSt27__unguarded_partition_pivotISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEET_SJ_SJ_T0_: argument 0"}
!162 = distinct !{!162, !"_ZSt27__unguarded_partition_pivotISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEET_SJ_SJ_T0_"}
!163 = !{!164}
!164 = distinct !{!164, !165, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!165 = distinct !{!165, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!166 = !{!167}
!167 = distinct !{!167, !168, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEmiEl: argument 0"}
!168 = distinct !{!168, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEmiEl"}
!169 = !{!170}
!170 = distinct !{!170, !171, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!171 = distinct !{!171, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!172 = distinct !{!172, !37}
!173 = distinct !{!173, !37}
!174 = !{!175, !71, i64 0}
!175 = !{!"_ZTSN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS8_SaIS8_EEEE", !71, i64 0}
!176 = !{!177}
!177 = distinct !{!177, !178, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!178 = distinct !{!178, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!179 = distinct !{!179, !37}
!180 = !{!181}
!181 = distinct !{!181, !182, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!182 = distinct !{!182, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!183 = distinct !{!183, !37}
!184 = !{!185}
!185 = distinct !{!185, !186, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!186 = distinct !{!186, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!187 = !{!188}
!188 = distinct !{!188, !189, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!189 = distinct !{!189, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!190 = distinct !{!190, !37}
!191 = !{!192}
!192 = distinct !{!192, !193, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!193 = distinct !{!193, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!194 = distinct !{!194, !37}
!195 = distinct !{!195, !37}
!196 = !{!197, !199, !201, !203, !205}
!197 = distinct !{!197, !198, !"_ZNSt20__copy_move_backwardILb1ELb0ESt26random_access_iterator_tagE13__copy_move_bISt16reverse_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEESD_EET0_T_SF_SE_: argument 0"}
!198 = distinct !{!198, !"_ZNSt20__copy_move_backwardILb1ELb0ESt26random_access_iterator_tagE13__copy_move_bISt16reverse_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEESD_EET0_T_SF_SE_"}
!199 = distinct !{!199, !200, !"_ZSt23__copy_move_backward_a2ILb1ESt16reverse_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEESA_ET1_T0_SC_SB_: argument 0"}
!200 = distinct !{!200, !"_ZSt23__copy_move_backward_a2ILb1ESt16reverse_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEESA_ET1_T0_SC_SB_"}
!201 = distinct !{!201, !202, !"_ZSt23__copy_move_backward_a1ILb1ESt16reverse_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEESA_ET1_T0_SC_SB_: argument 0"}
!202 = distinct !{!202, !"_ZSt23__copy_move_backward_a1ILb1ESt16reverse_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEESA_ET1_T0_SC_SB_"}
!203 = distinct !{!203, !204, !"_ZSt22__copy_move_backward_aILb1ESt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEESG_ET1_T0_SI_SH_: argument 0"}
!204 = distinct !{!204, !"_ZSt22__copy_move_backward_aILb1ESt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEESG_ET1_T0_SI_SH_"}
!205 = distinct !{!205, !206, !"_ZSt13move_backwardISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEESG_ET0_T_SI_SH_: argument 0"}
!206 = distinct !{!206, !"_ZSt13move_backwardISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEESG_ET0_T_SI_SH_"}
!207 = distinct !{!207, !37}
!208 = distinct !{!208, !37}
!209 = distinct !{!209, !37}
!210 = !{!40, !42, i64 24}
!211 = !{!40, !42, i64 16}
!212 = distinct !{!212, !37}
!213 = !{!214, !11, i64 0}
!214 = !{!"_ZTSSt4pairIKliE", !11, i64 0, !7, i64 8}
!215 = !{!214, !7, i64 8}
!216 = distinct !{!216, !37}
