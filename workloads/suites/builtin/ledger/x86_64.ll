; ModuleID = 'ledger.cpp'
source_filename = "ledger.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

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
@_ZZNSt8__detail18__to_chars_10_implIjEEvPcjT_E8__digits = linkonce_odr dso_local local_unnamed_addr constant [201 x i8] c"00010203040506070809101112131415161718192021222324252627282930313233343536373839404142434445464748495051525354555657585960616263646566676869707172737475767778798081828384858687888990919293949596979899\00", comdat, align 16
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
  %3 = alloca i8, align 1
  %4 = alloca %"class.std::tuple.40", align 8
  %5 = alloca %"class.std::tuple.29", align 1
  %6 = alloca i8, align 1
  %7 = alloca i8, align 1
  %8 = alloca i8, align 1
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
  store i64 1, ptr @_ZL12random_state, align 8, !tbaa !9
  br label %32

22:                                               ; preds = %2
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %24 = load ptr, ptr %23, align 8, !tbaa !11
  %25 = tail call i64 @strtoull(ptr noundef captures(none) %24, ptr noundef null, i32 noundef 10) #31
  store i64 %25, ptr @_ZL12random_state, align 8, !tbaa !9
  %26 = icmp eq i32 %0, 2
  br i1 %26, label %32, label %27

27:                                               ; preds = %22
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %29 = load ptr, ptr %28, align 8, !tbaa !11
  %30 = tail call i64 @strtol(ptr noundef nonnull captures(none) %29, ptr noundef null, i32 noundef 10) #31
  %31 = trunc i64 %30 to i32
  br label %32

32:                                               ; preds = %21, %22, %27
  %33 = phi i32 [ %31, %27 ], [ 120000, %22 ], [ 120000, %21 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #31
  %34 = getelementptr inbounds nuw i8, ptr %9, i64 48
  store ptr %34, ptr %9, align 8, !tbaa !14
  %35 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 1, ptr %35, align 8, !tbaa !22
  %36 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %37 = getelementptr inbounds nuw i8, ptr %9, i64 32
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %36, i8 0, i64 16, i1 false)
  store float 1.000000e+00, ptr %37, align 8, !tbaa !23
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
  store i64 5000, ptr %58, align 8, !tbaa !24, !noalias !26
  store ptr %57, ptr %52, align 8, !tbaa !27, !noalias !26
  %59 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt8__detail9_Map_baseINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS6_St10unique_ptrI7AccountSt14default_deleteISA_EEESaISE_ENS_10_Select1stESt8equal_toIS6_ESt4hashIS6_ENS_18_Mod_range_hashingENS_20_Default_ranged_hashENS_20_Prime_rehash_policyENS_17_Hashtable_traitsILb1ELb0ELb1EEELb1EEixERS8_(ptr noundef nonnull align 8 dereferenceable(56) %9, ptr noundef nonnull align 8 dereferenceable(32) %10)
          to label %60 unwind label %67

60:                                               ; preds = %53
  %61 = load ptr, ptr %59, align 8, !tbaa !29
  store ptr %52, ptr %59, align 8, !tbaa !29
  %62 = icmp eq ptr %61, null
  br i1 %62, label %72, label %63

63:                                               ; preds = %60
  %64 = load ptr, ptr %61, align 8, !tbaa !27
  %65 = getelementptr inbounds nuw i8, ptr %64, i64 8
  %66 = load ptr, ptr %65, align 8
  call void %66(ptr noundef nonnull align 8 dereferenceable(16) %61) #31
  br label %72

67:                                               ; preds = %53
  %68 = landingpad { ptr, i32 }
          cleanup
  %69 = load ptr, ptr %52, align 8, !tbaa !27
  %70 = getelementptr inbounds nuw i8, ptr %69, i64 8
  %71 = load ptr, ptr %70, align 8
  call void %71(ptr noundef nonnull align 8 dereferenceable(16) %52) #31
  br label %85

72:                                               ; preds = %63, %60
  %73 = load ptr, ptr %10, align 8, !tbaa !31
  %74 = icmp eq ptr %73, %39
  br i1 %74, label %78, label %75

75:                                               ; preds = %72
  %76 = load i64, ptr %39, align 8, !tbaa !34
  %77 = add i64 %76, 1
  call void @_ZdlPvm(ptr noundef %73, i64 noundef %77) #33
  br label %78

78:                                               ; preds = %72, %75
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #31
  %79 = add nuw nsw i32 %50, 1
  %80 = icmp eq i32 %79, 2000
  br i1 %80, label %40, label %49, !llvm.loop !35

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
  %87 = load ptr, ptr %10, align 8, !tbaa !31
  %88 = icmp eq ptr %87, %39
  br i1 %88, label %92, label %89

89:                                               ; preds = %85
  %90 = load i64, ptr %39, align 8, !tbaa !34
  %91 = add i64 %90, 1
  call void @_ZdlPvm(ptr noundef %87, i64 noundef %91) #33
  br label %92

92:                                               ; preds = %89, %85, %81
  %93 = phi { ptr, i32 } [ %82, %81 ], [ %86, %85 ], [ %86, %89 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #31
  br label %571

94:                                               ; preds = %191, %41
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #31
  %95 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i32 0, ptr %95, align 8, !tbaa !37
  %96 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store ptr null, ptr %96, align 8, !tbaa !42
  %97 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store ptr %95, ptr %97, align 8, !tbaa !43
  %98 = getelementptr inbounds nuw i8, ptr %14, i64 32
  store ptr %95, ptr %98, align 8, !tbaa !44
  %99 = getelementptr inbounds nuw i8, ptr %14, i64 40
  store i64 0, ptr %99, align 8, !tbaa !45
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #31
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #31
  %100 = getelementptr inbounds nuw i8, ptr %16, i64 16
  store ptr %100, ptr %16, align 8, !tbaa !46
  %101 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store i64 0, ptr %101, align 8, !tbaa !47
  store i8 0, ptr %100, align 8, !tbaa !34
  call void @llvm.lifetime.start.p0(ptr nonnull %17) #31
  %102 = getelementptr inbounds nuw i8, ptr %17, i64 16
  store ptr %102, ptr %17, align 8, !tbaa !46
  %103 = getelementptr inbounds nuw i8, ptr %17, i64 8
  store i64 0, ptr %103, align 8, !tbaa !47
  store i8 0, ptr %102, align 8, !tbaa !34
  %104 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %105 = getelementptr inbounds nuw i8, ptr %18, i64 16
  br label %336

106:                                              ; preds = %40
  %107 = landingpad { ptr, i32 }
          cleanup
  br label %569

108:                                              ; preds = %43, %191
  %109 = phi i32 [ 0, %43 ], [ %192, %191 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #31
  %110 = load i64, ptr @_ZL12random_state, align 8, !tbaa !9
  %111 = mul i64 %110, 6364136223846793005
  %112 = add i64 %111, 1442695040888963407
  store i64 %112, ptr @_ZL12random_state, align 8, !tbaa !9
  %113 = lshr i64 %112, 32
  %114 = mul nuw nsw i64 %113, 2005
  %115 = lshr i64 %114, 32
  %116 = trunc nuw nsw i64 %115 to i32
  invoke fastcc void @"_ZZ4mainENK3$_0clB5cxx11Ej"(ptr dead_on_unwind writable sret(%"class.std::__cxx11::basic_string") align 8 %12, i32 noundef %116)
          to label %117 unwind label %194

117:                                              ; preds = %108
  %118 = load ptr, ptr %12, align 8, !tbaa !31
  %119 = load i64, ptr %45, align 8, !tbaa !47
  %120 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %44, ptr noundef %118, i64 noundef %119)
          to label %121 unwind label %196

121:                                              ; preds = %117
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  store i8 32, ptr %8, align 1, !tbaa !34
  %122 = load ptr, ptr %120, align 8, !tbaa !27
  %123 = getelementptr i8, ptr %122, i64 -24
  %124 = load i64, ptr %123, align 8
  %125 = getelementptr inbounds i8, ptr %120, i64 %124
  %126 = getelementptr inbounds nuw i8, ptr %125, i64 16
  %127 = load i64, ptr %126, align 8, !tbaa !48
  %128 = icmp eq i64 %127, 0
  br i1 %128, label %131, label %129

129:                                              ; preds = %121
  %130 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %120, ptr noundef nonnull %8, i64 noundef 1)
          to label %133 unwind label %196

131:                                              ; preds = %121
  %132 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo3putEc(ptr noundef nonnull align 8 dereferenceable(8) %120, i8 noundef signext 32)
          to label %133 unwind label %196

133:                                              ; preds = %131, %129
  %134 = phi ptr [ %130, %129 ], [ %120, %131 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #31
  %135 = load i64, ptr @_ZL12random_state, align 8, !tbaa !9
  %136 = mul i64 %135, 6364136223846793005
  %137 = add i64 %136, 1442695040888963407
  store i64 %137, ptr @_ZL12random_state, align 8, !tbaa !9
  %138 = lshr i64 %137, 32
  %139 = mul nuw nsw i64 %138, 2000
  %140 = lshr i64 %139, 32
  %141 = trunc nuw nsw i64 %140 to i32
  invoke fastcc void @"_ZZ4mainENK3$_0clB5cxx11Ej"(ptr dead_on_unwind writable sret(%"class.std::__cxx11::basic_string") align 8 %13, i32 noundef %141)
          to label %142 unwind label %198

142:                                              ; preds = %133
  %143 = load ptr, ptr %13, align 8, !tbaa !31
  %144 = load i64, ptr %46, align 8, !tbaa !47
  %145 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %134, ptr noundef %143, i64 noundef %144)
          to label %146 unwind label %200

146:                                              ; preds = %142
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store i8 32, ptr %7, align 1, !tbaa !34
  %147 = load ptr, ptr %145, align 8, !tbaa !27
  %148 = getelementptr i8, ptr %147, i64 -24
  %149 = load i64, ptr %148, align 8
  %150 = getelementptr inbounds i8, ptr %145, i64 %149
  %151 = getelementptr inbounds nuw i8, ptr %150, i64 16
  %152 = load i64, ptr %151, align 8, !tbaa !48
  %153 = icmp eq i64 %152, 0
  br i1 %153, label %156, label %154

154:                                              ; preds = %146
  %155 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %145, ptr noundef nonnull %7, i64 noundef 1)
          to label %158 unwind label %200

156:                                              ; preds = %146
  %157 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo3putEc(ptr noundef nonnull align 8 dereferenceable(8) %145, i8 noundef signext 32)
          to label %158 unwind label %200

158:                                              ; preds = %156, %154
  %159 = phi ptr [ %155, %154 ], [ %145, %156 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  %160 = load i64, ptr @_ZL12random_state, align 8, !tbaa !9
  %161 = mul i64 %160, 6364136223846793005
  %162 = add i64 %161, 1442695040888963407
  store i64 %162, ptr @_ZL12random_state, align 8, !tbaa !9
  %163 = lshr i64 %162, 32
  %164 = mul nuw nsw i64 %163, 700
  %165 = lshr i64 %164, 32
  %166 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo9_M_insertImEERSoT_(ptr noundef nonnull align 8 dereferenceable(8) %159, i64 noundef %165)
          to label %167 unwind label %200

167:                                              ; preds = %158
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  store i8 10, ptr %6, align 1, !tbaa !34
  %168 = load ptr, ptr %166, align 8, !tbaa !27
  %169 = getelementptr i8, ptr %168, i64 -24
  %170 = load i64, ptr %169, align 8
  %171 = getelementptr inbounds i8, ptr %166, i64 %170
  %172 = getelementptr inbounds nuw i8, ptr %171, i64 16
  %173 = load i64, ptr %172, align 8, !tbaa !48
  %174 = icmp eq i64 %173, 0
  br i1 %174, label %177, label %175

175:                                              ; preds = %167
  %176 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %166, ptr noundef nonnull %6, i64 noundef 1)
          to label %179 unwind label %200

177:                                              ; preds = %167
  %178 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo3putEc(ptr noundef nonnull align 8 dereferenceable(8) %166, i8 noundef signext 10)
          to label %179 unwind label %200

179:                                              ; preds = %175, %177
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  %180 = load ptr, ptr %13, align 8, !tbaa !31
  %181 = icmp eq ptr %180, %47
  br i1 %181, label %185, label %182

182:                                              ; preds = %179
  %183 = load i64, ptr %47, align 8, !tbaa !34
  %184 = add i64 %183, 1
  call void @_ZdlPvm(ptr noundef %180, i64 noundef %184) #33
  br label %185

185:                                              ; preds = %179, %182
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #31
  %186 = load ptr, ptr %12, align 8, !tbaa !31
  %187 = icmp eq ptr %186, %48
  br i1 %187, label %191, label %188

188:                                              ; preds = %185
  %189 = load i64, ptr %48, align 8, !tbaa !34
  %190 = add i64 %189, 1
  call void @_ZdlPvm(ptr noundef %186, i64 noundef %190) #33
  br label %191

191:                                              ; preds = %185, %188
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #31
  %192 = add nuw nsw i32 %109, 1
  %193 = icmp eq i32 %192, %33
  br i1 %193, label %94, label %108, !llvm.loop !57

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
  %202 = load ptr, ptr %13, align 8, !tbaa !31
  %203 = icmp eq ptr %202, %47
  br i1 %203, label %207, label %204

204:                                              ; preds = %200
  %205 = load i64, ptr %47, align 8, !tbaa !34
  %206 = add i64 %205, 1
  call void @_ZdlPvm(ptr noundef %202, i64 noundef %206) #33
  br label %207

207:                                              ; preds = %204, %200, %198
  %208 = phi { ptr, i32 } [ %199, %198 ], [ %201, %200 ], [ %201, %204 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #31
  br label %209

209:                                              ; preds = %207, %196
  %210 = phi { ptr, i32 } [ %208, %207 ], [ %197, %196 ]
  %211 = load ptr, ptr %12, align 8, !tbaa !31
  %212 = icmp eq ptr %211, %48
  br i1 %212, label %216, label %213

213:                                              ; preds = %209
  %214 = load i64, ptr %48, align 8, !tbaa !34
  %215 = add i64 %214, 1
  call void @_ZdlPvm(ptr noundef %211, i64 noundef %215) #33
  br label %216

216:                                              ; preds = %213, %209, %194
  %217 = phi { ptr, i32 } [ %195, %194 ], [ %210, %209 ], [ %210, %213 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #31
  br label %567

218:                                              ; preds = %336, %297
  %219 = phi i64 [ %300, %297 ], [ %337, %336 ]
  %220 = phi i64 [ %298, %297 ], [ %339, %336 ]
  %221 = phi i64 [ %299, %297 ], [ %340, %336 ]
  %222 = invoke noundef nonnull align 8 dereferenceable(16) ptr @_ZStrsIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_RNSt7__cxx1112basic_stringIS4_S5_T1_EE(ptr noundef nonnull align 8 dereferenceable(16) %11, ptr noundef nonnull align 8 dereferenceable(32) %16)
          to label %223 unwind label %249

223:                                              ; preds = %218
  %224 = invoke noundef nonnull align 8 dereferenceable(16) ptr @_ZStrsIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_RNSt7__cxx1112basic_stringIS4_S5_T1_EE(ptr noundef nonnull align 8 dereferenceable(16) %222, ptr noundef nonnull align 8 dereferenceable(32) %17)
          to label %225 unwind label %249

225:                                              ; preds = %223
  %226 = invoke noundef nonnull align 8 dereferenceable(16) ptr @_ZNSi10_M_extractIlEERSiRT_(ptr noundef nonnull align 8 dereferenceable(16) %224, ptr noundef nonnull align 8 dereferenceable(8) %15)
          to label %227 unwind label %249

227:                                              ; preds = %225
  %228 = load ptr, ptr %226, align 8, !tbaa !27
  %229 = getelementptr i8, ptr %228, i64 -24
  %230 = load i64, ptr %229, align 8
  %231 = getelementptr inbounds i8, ptr %226, i64 %230
  %232 = getelementptr inbounds nuw i8, ptr %231, i64 32
  %233 = load i32, ptr %232, align 8, !tbaa !58
  %234 = and i32 %233, 5
  %235 = icmp eq i32 %234, 0
  br i1 %235, label %251, label %236

236:                                              ; preds = %227
  %237 = load ptr, ptr %17, align 8, !tbaa !31
  %238 = icmp eq ptr %237, %102
  br i1 %238, label %242, label %239

239:                                              ; preds = %236
  %240 = load i64, ptr %102, align 8, !tbaa !34
  %241 = add i64 %240, 1
  call void @_ZdlPvm(ptr noundef %237, i64 noundef %241) #33
  br label %242

242:                                              ; preds = %236, %239
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #31
  %243 = load ptr, ptr %16, align 8, !tbaa !31
  %244 = icmp eq ptr %243, %100
  br i1 %244, label %248, label %245

245:                                              ; preds = %242
  %246 = load i64, ptr %100, align 8, !tbaa !34
  %247 = add i64 %246, 1
  call void @_ZdlPvm(ptr noundef %243, i64 noundef %247) #33
  br label %248

248:                                              ; preds = %242, %245
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #31
  call void @llvm.lifetime.start.p0(ptr nonnull %19) #31
  invoke void @_ZNK4Bank7rankingB5cxx11Ev(ptr dead_on_unwind nonnull writable sret(%"class.std::vector") align 8 %19, ptr noundef nonnull align 8 dereferenceable(56) %9)
          to label %368 unwind label %400

249:                                              ; preds = %225, %223, %218
  %250 = landingpad { ptr, i32 }
          cleanup
  br label %354

251:                                              ; preds = %227
  %252 = load i64, ptr %15, align 8, !tbaa !9
  invoke void @_ZN4Bank8transferERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEES7_l(ptr noundef nonnull align 8 dereferenceable(56) %9, ptr noundef nonnull align 8 dereferenceable(32) %16, ptr noundef nonnull align 8 dereferenceable(32) %17, i64 noundef %252)
          to label %253 unwind label %285

253:                                              ; preds = %251
  %254 = load ptr, ptr %96, align 8, !tbaa !42
  %255 = icmp eq ptr %254, null
  br i1 %255, label %276, label %256

256:                                              ; preds = %253
  %257 = load i64, ptr %15, align 8, !tbaa !9
  br label %258

258:                                              ; preds = %258, %256
  %259 = phi ptr [ %254, %256 ], [ %267, %258 ]
  %260 = phi ptr [ %95, %256 ], [ %264, %258 ]
  %261 = getelementptr inbounds nuw i8, ptr %259, i64 32
  %262 = load i64, ptr %261, align 8, !tbaa !9
  %263 = icmp slt i64 %262, %257
  %264 = select i1 %263, ptr %260, ptr %259
  %265 = select i1 %263, i64 24, i64 16
  %266 = getelementptr inbounds nuw i8, ptr %259, i64 %265
  %267 = load ptr, ptr %266, align 8, !tbaa !59
  %268 = icmp eq ptr %267, null
  br i1 %268, label %269, label %258, !llvm.loop !60

269:                                              ; preds = %258
  %270 = icmp eq ptr %264, %95
  br i1 %270, label %276, label %271

271:                                              ; preds = %269
  %272 = select i1 %263, ptr %260, ptr %259
  %273 = getelementptr inbounds nuw i8, ptr %272, i64 32
  %274 = load i64, ptr %273, align 8, !tbaa !9
  %275 = icmp slt i64 %257, %274
  br i1 %275, label %276, label %280

276:                                              ; preds = %271, %269, %253
  %277 = phi ptr [ %264, %271 ], [ %264, %269 ], [ %95, %253 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #31
  store ptr %15, ptr %4, align 8, !tbaa !61
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #31
  %278 = invoke ptr @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE22_M_emplace_hint_uniqueIJRKSt21piecewise_construct_tSt5tupleIJRS1_EESD_IJEEEEESt17_Rb_tree_iteratorIS2_ESt23_Rb_tree_const_iteratorIS2_EDpOT_(ptr noundef nonnull align 8 dereferenceable(48) %14, ptr %277, ptr noundef nonnull align 1 dereferenceable(1) @_ZSt19piecewise_construct, ptr noundef nonnull align 8 dereferenceable(8) %4, ptr noundef nonnull align 1 dereferenceable(1) %5)
          to label %279 unwind label %285

279:                                              ; preds = %276
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #31
  br label %280

280:                                              ; preds = %279, %271
  %281 = phi ptr [ %278, %279 ], [ %264, %271 ]
  %282 = getelementptr inbounds nuw i8, ptr %281, i64 40
  %283 = load i32, ptr %282, align 4, !tbaa !5
  %284 = add nsw i32 %283, 1
  store i32 %284, ptr %282, align 4, !tbaa !5
  br label %297

285:                                              ; preds = %276, %251
  %286 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI9Overdrawn
          catch ptr @_ZTISt12out_of_range
  %287 = extractvalue { ptr, i32 } %286, 0
  %288 = extractvalue { ptr, i32 } %286, 1
  %289 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI9Overdrawn) #31
  %290 = icmp eq i32 %288, %289
  br i1 %290, label %291, label %341

291:                                              ; preds = %285
  %292 = call ptr @__cxa_begin_catch(ptr %287) #31
  %293 = getelementptr inbounds nuw i8, ptr %292, i64 16
  %294 = load i64, ptr %293, align 8, !tbaa !63
  invoke void @__cxa_end_catch()
          to label %295 unwind label %350

295:                                              ; preds = %291
  %296 = add nsw i64 %294, %221
  br label %297

297:                                              ; preds = %295, %346, %280
  %298 = phi i64 [ %220, %280 ], [ %220, %295 ], [ %347, %346 ]
  %299 = phi i64 [ %221, %280 ], [ %296, %295 ], [ %221, %346 ]
  %300 = add nuw nsw i64 %219, 1
  %301 = urem i64 %300, 1000
  %302 = icmp eq i64 %301, 0
  br i1 %302, label %303, label %218, !llvm.loop !68

303:                                              ; preds = %297
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #31
  invoke void @_ZNK4Bank7rankingB5cxx11Ev(ptr dead_on_unwind nonnull writable sret(%"class.std::vector") align 8 %18, ptr noundef nonnull align 8 dereferenceable(56) %9)
          to label %304 unwind label %352

304:                                              ; preds = %303
  %305 = load ptr, ptr %18, align 8, !tbaa !69
  %306 = load i64, ptr %305, align 8, !tbaa !71
  %307 = lshr i64 %338, 29
  %308 = xor i64 %307, %306
  %309 = xor i64 %308, %338
  %310 = mul i64 %309, 1099511628211
  %311 = add i64 %310, 1
  %312 = load ptr, ptr %104, align 8, !tbaa !73
  %313 = icmp eq ptr %305, %312
  br i1 %313, label %329, label %314

314:                                              ; preds = %304, %323
  %315 = phi ptr [ %324, %323 ], [ %305, %304 ]
  %316 = getelementptr inbounds nuw i8, ptr %315, i64 8
  %317 = load ptr, ptr %316, align 8, !tbaa !31
  %318 = getelementptr inbounds nuw i8, ptr %315, i64 24
  %319 = icmp eq ptr %317, %318
  br i1 %319, label %323, label %320

320:                                              ; preds = %314
  %321 = load i64, ptr %318, align 8, !tbaa !34
  %322 = add i64 %321, 1
  call void @_ZdlPvm(ptr noundef %317, i64 noundef %322) #33
  br label %323

323:                                              ; preds = %320, %314
  %324 = getelementptr inbounds nuw i8, ptr %315, i64 40
  %325 = icmp eq ptr %324, %312
  br i1 %325, label %326, label %314, !llvm.loop !75

326:                                              ; preds = %323
  %327 = load ptr, ptr %18, align 8, !tbaa !76
  %328 = icmp eq ptr %327, null
  br i1 %328, label %335, label %329

329:                                              ; preds = %304, %326
  %330 = phi ptr [ %327, %326 ], [ %305, %304 ]
  %331 = load ptr, ptr %105, align 8, !tbaa !77
  %332 = ptrtoint ptr %331 to i64
  %333 = ptrtoint ptr %330 to i64
  %334 = sub i64 %332, %333
  call void @_ZdlPvm(ptr noundef nonnull %330, i64 noundef %334) #33
  br label %335

335:                                              ; preds = %326, %329
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #31
  br label %336, !llvm.loop !68

336:                                              ; preds = %335, %94
  %337 = phi i64 [ %300, %335 ], [ 0, %94 ]
  %338 = phi i64 [ %311, %335 ], [ 0, %94 ]
  %339 = phi i64 [ %298, %335 ], [ 0, %94 ]
  %340 = phi i64 [ %299, %335 ], [ 0, %94 ]
  br label %218

341:                                              ; preds = %285
  %342 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTISt12out_of_range) #31
  %343 = icmp eq i32 %288, %342
  br i1 %343, label %344, label %354

344:                                              ; preds = %341
  %345 = call ptr @__cxa_begin_catch(ptr %287) #31
  invoke void @__cxa_end_catch()
          to label %346 unwind label %348

346:                                              ; preds = %344
  %347 = add nsw i64 %220, 1
  br label %297

348:                                              ; preds = %344
  %349 = landingpad { ptr, i32 }
          cleanup
  br label %354

350:                                              ; preds = %291
  %351 = landingpad { ptr, i32 }
          cleanup
  br label %354

352:                                              ; preds = %303
  %353 = landingpad { ptr, i32 }
          cleanup
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #31
  br label %354

354:                                              ; preds = %341, %352, %350, %348, %249
  %355 = phi { ptr, i32 } [ %353, %352 ], [ %351, %350 ], [ %349, %348 ], [ %250, %249 ], [ %286, %341 ]
  %356 = load ptr, ptr %17, align 8, !tbaa !31
  %357 = icmp eq ptr %356, %102
  br i1 %357, label %361, label %358

358:                                              ; preds = %354
  %359 = load i64, ptr %102, align 8, !tbaa !34
  %360 = add i64 %359, 1
  call void @_ZdlPvm(ptr noundef %356, i64 noundef %360) #33
  br label %361

361:                                              ; preds = %354, %358
  call void @llvm.lifetime.end.p0(ptr nonnull %17) #31
  %362 = load ptr, ptr %16, align 8, !tbaa !31
  %363 = icmp eq ptr %362, %100
  br i1 %363, label %367, label %364

364:                                              ; preds = %361
  %365 = load i64, ptr %100, align 8, !tbaa !34
  %366 = add i64 %365, 1
  call void @_ZdlPvm(ptr noundef %362, i64 noundef %366) #33
  br label %367

367:                                              ; preds = %361, %364
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #31
  br label %565

368:                                              ; preds = %248
  %369 = load ptr, ptr %19, align 8, !tbaa !69
  %370 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %371 = load ptr, ptr %370, align 8, !tbaa !69
  %372 = icmp eq ptr %369, %371
  br i1 %372, label %389, label %402

373:                                              ; preds = %402
  %374 = icmp eq i64 %406, 10000000
  br label %375

375:                                              ; preds = %373, %384
  %376 = phi ptr [ %385, %384 ], [ %369, %373 ]
  %377 = getelementptr inbounds nuw i8, ptr %376, i64 8
  %378 = load ptr, ptr %377, align 8, !tbaa !31
  %379 = getelementptr inbounds nuw i8, ptr %376, i64 24
  %380 = icmp eq ptr %378, %379
  br i1 %380, label %384, label %381

381:                                              ; preds = %375
  %382 = load i64, ptr %379, align 8, !tbaa !34
  %383 = add i64 %382, 1
  call void @_ZdlPvm(ptr noundef %378, i64 noundef %383) #33
  br label %384

384:                                              ; preds = %381, %375
  %385 = getelementptr inbounds nuw i8, ptr %376, i64 40
  %386 = icmp eq ptr %385, %371
  br i1 %386, label %387, label %375, !llvm.loop !75

387:                                              ; preds = %384
  %388 = load ptr, ptr %19, align 8, !tbaa !76
  br label %389

389:                                              ; preds = %368, %387
  %390 = phi i1 [ %374, %387 ], [ false, %368 ]
  %391 = phi ptr [ %388, %387 ], [ %369, %368 ]
  %392 = icmp eq ptr %391, null
  br i1 %392, label %399, label %393

393:                                              ; preds = %389
  %394 = getelementptr inbounds nuw i8, ptr %19, i64 16
  %395 = load ptr, ptr %394, align 8, !tbaa !77
  %396 = ptrtoint ptr %395 to i64
  %397 = ptrtoint ptr %391 to i64
  %398 = sub i64 %396, %397
  call void @_ZdlPvm(ptr noundef nonnull %391, i64 noundef %398) #33
  br label %399

399:                                              ; preds = %389, %393
  call void @llvm.lifetime.end.p0(ptr nonnull %19) #31
  br i1 %390, label %410, label %409

400:                                              ; preds = %248
  %401 = landingpad { ptr, i32 }
          cleanup
  br label %565

402:                                              ; preds = %368, %402
  %403 = phi i64 [ %406, %402 ], [ 0, %368 ]
  %404 = phi ptr [ %407, %402 ], [ %369, %368 ]
  %405 = load i64, ptr %404, align 8, !tbaa !71
  %406 = add nsw i64 %405, %403
  %407 = getelementptr inbounds nuw i8, ptr %404, i64 40
  %408 = icmp eq ptr %407, %371
  br i1 %408, label %373, label %402

409:                                              ; preds = %399
  call fastcc void @_ZL4failPKc()
  unreachable

410:                                              ; preds = %399
  %411 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) @_ZSt4cout, ptr noundef nonnull @.str.1, i64 noundef 10)
          to label %412 unwind label %563

412:                                              ; preds = %410
  %413 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo9_M_insertIlEERSoT_(ptr noundef nonnull align 8 dereferenceable(8) @_ZSt4cout, i64 noundef %221)
          to label %414 unwind label %563

414:                                              ; preds = %412
  %415 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %413, ptr noundef nonnull @.str.2, i64 noundef 12)
          to label %416 unwind label %563

416:                                              ; preds = %414
  %417 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo9_M_insertIlEERSoT_(ptr noundef nonnull align 8 dereferenceable(8) %413, i64 noundef %220)
          to label %418 unwind label %563

418:                                              ; preds = %416
  %419 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %417, ptr noundef nonnull @.str.3, i64 noundef 8)
          to label %420 unwind label %563

420:                                              ; preds = %418
  %421 = load i64, ptr %99, align 8, !tbaa !45
  %422 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo9_M_insertImEERSoT_(ptr noundef nonnull align 8 dereferenceable(8) %417, i64 noundef %421)
          to label %423 unwind label %563

423:                                              ; preds = %420
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  store i8 10, ptr %3, align 1, !tbaa !34
  %424 = load ptr, ptr %422, align 8, !tbaa !27
  %425 = getelementptr i8, ptr %424, i64 -24
  %426 = load i64, ptr %425, align 8
  %427 = getelementptr inbounds i8, ptr %422, i64 %426
  %428 = getelementptr inbounds nuw i8, ptr %427, i64 16
  %429 = load i64, ptr %428, align 8, !tbaa !48
  %430 = icmp eq i64 %429, 0
  br i1 %430, label %433, label %431

431:                                              ; preds = %423
  %432 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %422, ptr noundef nonnull %3, i64 noundef 1)
          to label %435 unwind label %563

433:                                              ; preds = %423
  %434 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo3putEc(ptr noundef nonnull align 8 dereferenceable(8) %422, i8 noundef signext 10)
          to label %435 unwind label %563

435:                                              ; preds = %431, %433
  %436 = phi ptr [ %432, %431 ], [ %422, %433 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %437 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZSt16__ostream_insertIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_PKS3_l(ptr noundef nonnull align 8 dereferenceable(8) %436, ptr noundef nonnull @.str.4, i64 noundef 8)
          to label %438 unwind label %563

438:                                              ; preds = %435
  %439 = load ptr, ptr %436, align 8, !tbaa !27
  %440 = getelementptr i8, ptr %439, i64 -24
  %441 = load i64, ptr %440, align 8
  %442 = getelementptr inbounds i8, ptr %436, i64 %441
  %443 = getelementptr inbounds nuw i8, ptr %442, i64 24
  %444 = load i32, ptr %443, align 8, !tbaa !78
  %445 = and i32 %444, -75
  %446 = or disjoint i32 %445, 8
  store i32 %446, ptr %443, align 8, !tbaa !79
  %447 = load i64, ptr %440, align 8
  %448 = getelementptr inbounds i8, ptr %436, i64 %447
  %449 = getelementptr inbounds nuw i8, ptr %448, i64 16
  store i64 16, ptr %449, align 8, !tbaa !48
  %450 = load i64, ptr %440, align 8
  %451 = getelementptr inbounds i8, ptr %436, i64 %450
  %452 = getelementptr inbounds nuw i8, ptr %451, i64 225
  %453 = load i8, ptr %452, align 1, !tbaa !80, !range !88, !noundef !26
  %454 = trunc nuw i8 %453 to i1
  br i1 %454, label %470, label %455

455:                                              ; preds = %438
  %456 = getelementptr inbounds nuw i8, ptr %451, i64 240
  %457 = load ptr, ptr %456, align 8, !tbaa !89
  %458 = icmp eq ptr %457, null
  br i1 %458, label %481, label %459

459:                                              ; preds = %455
  %460 = getelementptr inbounds nuw i8, ptr %457, i64 56
  %461 = load i8, ptr %460, align 8, !tbaa !90
  %462 = icmp eq i8 %461, 0
  br i1 %462, label %463, label %469

463:                                              ; preds = %459
  invoke void @_ZNKSt5ctypeIcE13_M_widen_initEv(ptr noundef nonnull align 8 dereferenceable(570) %457)
          to label %464 unwind label %563

464:                                              ; preds = %463
  %465 = load ptr, ptr %457, align 8, !tbaa !27
  %466 = getelementptr inbounds nuw i8, ptr %465, i64 48
  %467 = load ptr, ptr %466, align 8
  %468 = invoke noundef signext i8 %467(ptr noundef nonnull align 8 dereferenceable(570) %457, i8 noundef signext 32)
          to label %469 unwind label %563

469:                                              ; preds = %464, %459
  store i8 1, ptr %452, align 1, !tbaa !80
  br label %470

470:                                              ; preds = %469, %438
  %471 = getelementptr inbounds nuw i8, ptr %451, i64 224
  store i8 48, ptr %471, align 8, !tbaa !96
  %472 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo9_M_insertImEERSoT_(ptr noundef nonnull align 8 dereferenceable(8) %436, i64 noundef %338)
          to label %473 unwind label %563

473:                                              ; preds = %470
  %474 = load ptr, ptr %472, align 8, !tbaa !27
  %475 = getelementptr i8, ptr %474, i64 -24
  %476 = load i64, ptr %475, align 8
  %477 = getelementptr inbounds i8, ptr %472, i64 %476
  %478 = getelementptr inbounds nuw i8, ptr %477, i64 240
  %479 = load ptr, ptr %478, align 8, !tbaa !89
  %480 = icmp eq ptr %479, null
  br i1 %480, label %481, label %483

481:                                              ; preds = %473, %455
  invoke void @_ZSt16__throw_bad_castv() #34
          to label %482 unwind label %563

482:                                              ; preds = %481
  unreachable

483:                                              ; preds = %473
  %484 = getelementptr inbounds nuw i8, ptr %479, i64 56
  %485 = load i8, ptr %484, align 8, !tbaa !90
  %486 = icmp eq i8 %485, 0
  br i1 %486, label %490, label %487

487:                                              ; preds = %483
  %488 = getelementptr inbounds nuw i8, ptr %479, i64 67
  %489 = load i8, ptr %488, align 1, !tbaa !34
  br label %496

490:                                              ; preds = %483
  invoke void @_ZNKSt5ctypeIcE13_M_widen_initEv(ptr noundef nonnull align 8 dereferenceable(570) %479)
          to label %491 unwind label %563

491:                                              ; preds = %490
  %492 = load ptr, ptr %479, align 8, !tbaa !27
  %493 = getelementptr inbounds nuw i8, ptr %492, i64 48
  %494 = load ptr, ptr %493, align 8
  %495 = invoke noundef signext i8 %494(ptr noundef nonnull align 8 dereferenceable(570) %479, i8 noundef signext 10)
          to label %496 unwind label %563

496:                                              ; preds = %491, %487
  %497 = phi i8 [ %489, %487 ], [ %495, %491 ]
  %498 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo3putEc(ptr noundef nonnull align 8 dereferenceable(8) %472, i8 noundef signext %497)
          to label %499 unwind label %563

499:                                              ; preds = %496
  %500 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo5flushEv(ptr noundef nonnull align 8 dereferenceable(8) %498)
          to label %501 unwind label %563

501:                                              ; preds = %499
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #31
  %502 = load ptr, ptr %96, align 8, !tbaa !42
  invoke void @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE8_M_eraseEPSt13_Rb_tree_nodeIS2_E(ptr noundef nonnull align 8 dereferenceable(48) %14, ptr noundef %502)
          to label %506 unwind label %503

503:                                              ; preds = %501
  %504 = landingpad { ptr, i32 }
          catch ptr null
  %505 = extractvalue { ptr, i32 } %504, 0
  call void @__clang_call_terminate(ptr %505) #35
  unreachable

506:                                              ; preds = %501
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #31
  %507 = load ptr, ptr @_ZTTNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEE, align 8
  store ptr %507, ptr %11, align 8, !tbaa !27
  %508 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_ZTTNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEE, i64 64), align 8
  %509 = getelementptr i8, ptr %507, i64 -24
  %510 = load i64, ptr %509, align 8
  %511 = getelementptr inbounds i8, ptr %11, i64 %510
  store ptr %508, ptr %511, align 8, !tbaa !27
  %512 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_ZTTNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEE, i64 72), align 8
  %513 = getelementptr inbounds nuw i8, ptr %11, i64 16
  store ptr %512, ptr %513, align 8, !tbaa !27
  %514 = getelementptr inbounds nuw i8, ptr %11, i64 24
  store ptr getelementptr inbounds nuw inrange(-16, 112) (i8, ptr @_ZTVNSt7__cxx1115basic_stringbufIcSt11char_traitsIcESaIcEEE, i64 16), ptr %514, align 8, !tbaa !27
  %515 = getelementptr inbounds nuw i8, ptr %11, i64 96
  %516 = load ptr, ptr %515, align 8, !tbaa !31
  %517 = getelementptr inbounds nuw i8, ptr %11, i64 112
  %518 = icmp eq ptr %516, %517
  br i1 %518, label %522, label %519

519:                                              ; preds = %506
  %520 = load i64, ptr %517, align 8, !tbaa !34
  %521 = add i64 %520, 1
  call void @_ZdlPvm(ptr noundef %516, i64 noundef %521) #33
  br label %522

522:                                              ; preds = %506, %519
  store ptr getelementptr inbounds nuw inrange(-16, 112) (i8, ptr @_ZTVSt15basic_streambufIcSt11char_traitsIcEE, i64 16), ptr %514, align 8, !tbaa !27
  %523 = getelementptr inbounds nuw i8, ptr %11, i64 80
  call void @_ZNSt6localeD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %523) #31
  %524 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_ZTTNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEE, i64 16), align 8
  store ptr %524, ptr %11, align 8, !tbaa !27
  %525 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @_ZTTNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEE, i64 24), align 8
  %526 = getelementptr i8, ptr %524, i64 -24
  %527 = load i64, ptr %526, align 8
  %528 = getelementptr inbounds i8, ptr %11, i64 %527
  store ptr %525, ptr %528, align 8, !tbaa !27
  %529 = getelementptr inbounds nuw i8, ptr %11, i64 8
  store i64 0, ptr %529, align 8, !tbaa !97
  %530 = getelementptr inbounds nuw i8, ptr %11, i64 128
  call void @_ZNSt8ios_baseD2Ev(ptr noundef nonnull align 8 dereferenceable(264) %530) #31
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #31
  %531 = load ptr, ptr %36, align 8, !tbaa !99
  %532 = icmp eq ptr %531, null
  br i1 %532, label %553, label %533

533:                                              ; preds = %522, %551
  %534 = phi ptr [ %535, %551 ], [ %531, %522 ]
  %535 = load ptr, ptr %534, align 8, !tbaa !100
  %536 = getelementptr inbounds nuw i8, ptr %534, i64 8
  %537 = getelementptr inbounds nuw i8, ptr %534, i64 40
  %538 = load ptr, ptr %537, align 8, !tbaa !29
  %539 = icmp eq ptr %538, null
  br i1 %539, label %544, label %540

540:                                              ; preds = %533
  %541 = load ptr, ptr %538, align 8, !tbaa !27
  %542 = getelementptr inbounds nuw i8, ptr %541, i64 8
  %543 = load ptr, ptr %542, align 8
  call void %543(ptr noundef nonnull align 8 dereferenceable(16) %538) #31
  br label %544

544:                                              ; preds = %540, %533
  store ptr null, ptr %537, align 8, !tbaa !29
  %545 = load ptr, ptr %536, align 8, !tbaa !31
  %546 = getelementptr inbounds nuw i8, ptr %534, i64 24
  %547 = icmp eq ptr %545, %546
  br i1 %547, label %551, label %548

548:                                              ; preds = %544
  %549 = load i64, ptr %546, align 8, !tbaa !34
  %550 = add i64 %549, 1
  call void @_ZdlPvm(ptr noundef %545, i64 noundef %550) #33
  br label %551

551:                                              ; preds = %548, %544
  call void @_ZdlPvm(ptr noundef nonnull %534, i64 noundef 56) #33
  %552 = icmp eq ptr %535, null
  br i1 %552, label %553, label %533, !llvm.loop !101

553:                                              ; preds = %551, %522
  %554 = load ptr, ptr %9, align 8, !tbaa !14
  %555 = load i64, ptr %35, align 8, !tbaa !22
  %556 = shl i64 %555, 3
  call void @llvm.memset.p0.i64(ptr align 8 %554, i8 0, i64 %556, i1 false)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %36, i8 0, i64 16, i1 false)
  %557 = load ptr, ptr %9, align 8, !tbaa !14
  %558 = icmp eq ptr %557, %34
  br i1 %558, label %562, label %559

559:                                              ; preds = %553
  %560 = load i64, ptr %35, align 8, !tbaa !22
  %561 = shl i64 %560, 3
  call void @_ZdlPvm(ptr noundef %557, i64 noundef %561) #33
  br label %562

562:                                              ; preds = %553, %559
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #31
  ret i32 0

563:                                              ; preds = %481, %499, %496, %491, %490, %470, %464, %463, %435, %433, %431, %420, %418, %416, %414, %412, %410
  %564 = landingpad { ptr, i32 }
          cleanup
  br label %565

565:                                              ; preds = %400, %563, %367
  %566 = phi { ptr, i32 } [ %355, %367 ], [ %564, %563 ], [ %401, %400 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #31
  call void @_ZNSt3mapIliSt4lessIlESaISt4pairIKliEEED2Ev(ptr noundef nonnull align 8 dereferenceable(48) %14) #31
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #31
  br label %567

567:                                              ; preds = %565, %216
  %568 = phi { ptr, i32 } [ %217, %216 ], [ %566, %565 ]
  call void @_ZNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEED1Ev(ptr noundef nonnull align 8 dereferenceable(128) %11) #31
  br label %569

569:                                              ; preds = %567, %106
  %570 = phi { ptr, i32 } [ %568, %567 ], [ %107, %106 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #31
  br label %571

571:                                              ; preds = %569, %92
  %572 = phi { ptr, i32 } [ %93, %92 ], [ %570, %569 ]
  call void @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEED2Ev(ptr noundef nonnull align 8 dereferenceable(56) %9) #31
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #31
  resume { ptr, i32 } %572
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: inlinehint mustprogress norecurse uwtable
define internal fastcc void @"_ZZ4mainENK3$_0clB5cxx11Ej"(ptr dead_on_unwind noalias nonnull writable sret(%"class.std::__cxx11::basic_string") align 8 %0, i32 noundef range(i32 -2147483648, 2005) %1) unnamed_addr #5 align 2 personality ptr @__gxx_personality_v0 {
  %3 = alloca %"class.std::__cxx11::basic_string", align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #31
  tail call void @llvm.experimental.noalias.scope.decl(metadata !102)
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
  br i1 %22, label %23, label %5, !llvm.loop !105

23:                                               ; preds = %19, %17, %13, %9, %2
  %24 = phi i32 [ %18, %17 ], [ %10, %9 ], [ %14, %13 ], [ 1, %2 ], [ %21, %19 ]
  %25 = zext i32 %24 to i64
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store ptr %26, ptr %3, align 8, !tbaa !46, !alias.scope !102
  invoke void @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE12_M_constructEmc(ptr noundef nonnull align 8 dereferenceable(32) %3, i64 noundef %25, i8 noundef signext 0)
          to label %27 unwind label %67

27:                                               ; preds = %23
  %28 = load ptr, ptr %3, align 8, !tbaa !31, !alias.scope !102
  %29 = icmp ugt i32 %1, 99
  br i1 %29, label %30, label %53

30:                                               ; preds = %27
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %32 = load i64, ptr %31, align 8, !tbaa !47, !alias.scope !102
  %33 = trunc i64 %32 to i32
  %34 = add i32 %33, -1
  br label %35

35:                                               ; preds = %35, %30
  %36 = phi i32 [ %40, %35 ], [ %1, %30 ]
  %37 = phi i32 [ %51, %35 ], [ %34, %30 ]
  %38 = urem i32 %36, 100
  %39 = shl nuw nsw i32 %38, 1
  %40 = udiv i32 %36, 100
  %41 = zext nneg i32 %39 to i64
  %42 = getelementptr inbounds nuw i8, ptr @_ZZNSt8__detail18__to_chars_10_implIjEEvPcjT_E8__digits, i64 %41
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 1
  %44 = load i8, ptr %43, align 1, !tbaa !34, !noalias !102
  %45 = zext i32 %37 to i64
  %46 = getelementptr inbounds nuw i8, ptr %28, i64 %45
  store i8 %44, ptr %46, align 1, !tbaa !34
  %47 = load i8, ptr %42, align 2, !tbaa !34, !noalias !102
  %48 = add i32 %37, -1
  %49 = zext i32 %48 to i64
  %50 = getelementptr inbounds nuw i8, ptr %28, i64 %49
  store i8 %47, ptr %50, align 1, !tbaa !34
  %51 = add i32 %37, -2
  %52 = icmp ugt i32 %36, 9999
  br i1 %52, label %35, label %53, !llvm.loop !106

53:                                               ; preds = %35, %27
  %54 = phi i32 [ %1, %27 ], [ %40, %35 ]
  %55 = icmp samesign ugt i32 %54, 9
  br i1 %55, label %56, label %64

56:                                               ; preds = %53
  %57 = shl nuw nsw i32 %54, 1
  %58 = zext nneg i32 %57 to i64
  %59 = getelementptr inbounds nuw i8, ptr @_ZZNSt8__detail18__to_chars_10_implIjEEvPcjT_E8__digits, i64 %58
  %60 = getelementptr inbounds nuw i8, ptr %59, i64 1
  %61 = load i8, ptr %60, align 1, !tbaa !34, !noalias !102
  %62 = getelementptr inbounds nuw i8, ptr %28, i64 1
  store i8 %61, ptr %62, align 1, !tbaa !34
  %63 = load i8, ptr %59, align 2, !tbaa !34, !noalias !102
  br label %70

64:                                               ; preds = %53
  %65 = trunc nuw nsw i32 %54 to i8
  %66 = or disjoint i8 %65, 48
  br label %70

67:                                               ; preds = %23
  %68 = landingpad { ptr, i32 }
          catch ptr null
  %69 = extractvalue { ptr, i32 } %68, 0
  call void @__clang_call_terminate(ptr %69) #35
  unreachable

70:                                               ; preds = %56, %64
  %71 = phi i8 [ %66, %64 ], [ %63, %56 ]
  store i8 %71, ptr %28, align 1, !tbaa !34
  %72 = invoke noundef nonnull align 8 dereferenceable(32) ptr @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE10_M_replaceEmmPKcm(ptr noundef nonnull align 8 dereferenceable(32) %3, i64 noundef 0, i64 noundef 0, ptr noundef nonnull @.str.5, i64 noundef 9)
          to label %73 unwind label %98

73:                                               ; preds = %70
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %74, ptr %0, align 8, !tbaa !46, !alias.scope !107
  %75 = load ptr, ptr %72, align 8, !tbaa !31
  %76 = getelementptr inbounds nuw i8, ptr %72, i64 16
  %77 = icmp eq ptr %75, %76
  br i1 %77, label %78, label %84

78:                                               ; preds = %73
  %79 = getelementptr inbounds nuw i8, ptr %72, i64 8
  %80 = load i64, ptr %79, align 8, !tbaa !47
  %81 = add i64 %80, 1
  %82 = icmp eq i64 %81, 0
  br i1 %82, label %88, label %83

83:                                               ; preds = %78
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %74, ptr nonnull align 8 %76, i64 %81, i1 false)
  br label %88

84:                                               ; preds = %73
  store ptr %75, ptr %0, align 8, !tbaa !31, !alias.scope !107
  %85 = load i64, ptr %76, align 8, !tbaa !34
  store i64 %85, ptr %74, align 8, !tbaa !34, !alias.scope !107
  %86 = getelementptr inbounds nuw i8, ptr %72, i64 8
  %87 = load i64, ptr %86, align 8, !tbaa !47
  br label %88

88:                                               ; preds = %84, %83, %78
  %89 = phi i64 [ -1, %78 ], [ %80, %83 ], [ %87, %84 ]
  %90 = getelementptr inbounds nuw i8, ptr %72, i64 8
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %89, ptr %91, align 8, !tbaa !47, !alias.scope !107
  store ptr %76, ptr %72, align 8, !tbaa !31
  store i64 0, ptr %90, align 8, !tbaa !47
  store i8 0, ptr %76, align 8, !tbaa !34
  %92 = load ptr, ptr %3, align 8, !tbaa !31
  %93 = icmp eq ptr %92, %26
  br i1 %93, label %97, label %94

94:                                               ; preds = %88
  %95 = load i64, ptr %26, align 8, !tbaa !34
  %96 = add i64 %95, 1
  call void @_ZdlPvm(ptr noundef %92, i64 noundef %96) #33
  br label %97

97:                                               ; preds = %88, %94
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #31
  ret void

98:                                               ; preds = %70
  %99 = landingpad { ptr, i32 }
          cleanup
  %100 = load ptr, ptr %3, align 8, !tbaa !31
  %101 = icmp eq ptr %100, %26
  br i1 %101, label %105, label %102

102:                                              ; preds = %98
  %103 = load i64, ptr %26, align 8, !tbaa !34
  %104 = add i64 %103, 1
  call void @_ZdlPvm(ptr noundef %100, i64 noundef %104) #33
  br label %105

105:                                              ; preds = %98, %102
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #31
  resume { ptr, i32 } %99
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: mustprogress uwtable
declare void @_ZNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEC1Ev(ptr noundef nonnull align 8 dereferenceable(128)) unnamed_addr #6 align 2

declare noundef nonnull align 8 dereferenceable(16) ptr @_ZStrsIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_RNSt7__cxx1112basic_stringIS4_S5_T1_EE(ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(32)) local_unnamed_addr #0

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZN4Bank8transferERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEES7_l(ptr noundef nonnull align 8 dereferenceable(56) %0, ptr noundef nonnull align 8 dereferenceable(32) %1, ptr noundef nonnull align 8 dereferenceable(32) %2, i64 noundef %3) local_unnamed_addr #6 comdat align 2 personality ptr @__gxx_personality_v0 {
  %5 = tail call ptr @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE4findERS7_(ptr noundef nonnull align 8 dereferenceable(56) %0, ptr noundef nonnull align 8 dereferenceable(32) %2)
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %8

7:                                                ; preds = %4
  tail call void @_ZSt20__throw_out_of_rangePKc(ptr noundef nonnull @.str.8) #34
  unreachable

8:                                                ; preds = %4
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %10 = load ptr, ptr %9, align 8, !tbaa !29
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %12 = load i64, ptr %11, align 8, !tbaa !24
  %13 = add nsw i64 %12, %3
  store i64 %13, ptr %11, align 8, !tbaa !24
  %14 = invoke ptr @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE4findERS7_(ptr noundef nonnull align 8 dereferenceable(56) %0, ptr noundef nonnull align 8 dereferenceable(32) %1)
          to label %15 unwind label %49

15:                                               ; preds = %8
  %16 = icmp eq ptr %14, null
  br i1 %16, label %17, label %19

17:                                               ; preds = %15
  invoke void @_ZSt20__throw_out_of_rangePKc(ptr noundef nonnull @.str.8) #34
          to label %18 unwind label %49

18:                                               ; preds = %17
  unreachable

19:                                               ; preds = %15
  %20 = getelementptr inbounds nuw i8, ptr %14, i64 40
  %21 = load ptr, ptr %20, align 8, !tbaa !29
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %23 = load i64, ptr %22, align 8, !tbaa !24
  %24 = load ptr, ptr %21, align 8, !tbaa !27
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 16
  %26 = load ptr, ptr %25, align 8
  %27 = invoke noundef i64 %26(ptr noundef nonnull align 8 dereferenceable(16) %21)
          to label %28 unwind label %49

28:                                               ; preds = %19
  %29 = sub nsw i64 %23, %3
  %30 = icmp slt i64 %29, %27
  br i1 %30, label %31, label %46

31:                                               ; preds = %28
  %32 = tail call ptr @__cxa_allocate_exception(i64 24) #31
  %33 = load ptr, ptr %21, align 8, !tbaa !27
  %34 = getelementptr inbounds nuw i8, ptr %33, i64 16
  %35 = load ptr, ptr %34, align 8
  %36 = invoke noundef i64 %35(ptr noundef nonnull align 8 dereferenceable(16) %21)
          to label %37 unwind label %44

37:                                               ; preds = %31
  %38 = load i64, ptr %22, align 8, !tbaa !24
  invoke void @_ZNSt13runtime_errorC2EPKc(ptr noundef nonnull align 8 dereferenceable(24) %32, ptr noundef nonnull @.str.9)
          to label %39 unwind label %44

39:                                               ; preds = %37
  %40 = add i64 %36, %3
  %41 = sub i64 %40, %38
  store ptr getelementptr inbounds nuw inrange(-16, 24) (i8, ptr @_ZTV9Overdrawn, i64 16), ptr %32, align 8, !tbaa !27
  %42 = getelementptr inbounds nuw i8, ptr %32, i64 16
  store i64 %41, ptr %42, align 8, !tbaa !63
  invoke void @__cxa_throw(ptr nonnull %32, ptr nonnull @_ZTI9Overdrawn, ptr nonnull @_ZNSt13runtime_errorD2Ev) #34
          to label %43 unwind label %49

43:                                               ; preds = %39
  unreachable

44:                                               ; preds = %37, %31
  %45 = landingpad { ptr, i32 }
          cleanup
  tail call void @__cxa_free_exception(ptr %32) #31
  br label %51

46:                                               ; preds = %28
  %47 = load i64, ptr %22, align 8, !tbaa !24
  %48 = sub nsw i64 %47, %3
  store i64 %48, ptr %22, align 8, !tbaa !24
  ret void

49:                                               ; preds = %39, %19, %17, %8
  %50 = landingpad { ptr, i32 }
          cleanup
  br label %51

51:                                               ; preds = %44, %49
  %52 = phi { ptr, i32 } [ %50, %49 ], [ %45, %44 ]
  %53 = load i64, ptr %11, align 8, !tbaa !24
  %54 = sub nsw i64 %53, %3
  store i64 %54, ptr %11, align 8, !tbaa !24
  resume { ptr, i32 } %52
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #7

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNK4Bank7rankingB5cxx11Ev(ptr dead_on_unwind noalias writable sret(%"class.std::vector") align 8 %0, ptr noundef nonnull align 8 dereferenceable(56) %1) local_unnamed_addr #6 comdat align 2 personality ptr @__gxx_personality_v0 {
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
  %12 = load ptr, ptr %11, align 8, !tbaa !100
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
  %19 = load ptr, ptr %16, align 8, !tbaa !69, !noalias !110
  %20 = load ptr, ptr %0, align 8, !tbaa !69, !noalias !113
  %21 = ptrtoint ptr %19 to i64
  %22 = ptrtoint ptr %20 to i64
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  %23 = icmp eq ptr %19, %20
  br i1 %23, label %88, label %24

24:                                               ; preds = %18
  store i64 %21, ptr %9, align 8, !tbaa !69
  store i64 %22, ptr %10, align 8, !tbaa !69
  %25 = sub i64 %21, %22
  %26 = sdiv exact i64 %25, 40
  %27 = call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %26, i1 true)
  %28 = shl nuw nsw i64 %27, 1
  %29 = xor i64 %28, 126
  invoke void @_ZSt16__introsort_loopISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElNS1_5__ops15_Iter_less_iterEEvT_SJ_T0_T1_(ptr dead_on_return noundef nonnull %9, ptr dead_on_return noundef nonnull %10, i64 noundef %29)
          to label %30 unwind label %86

30:                                               ; preds = %24
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  %31 = icmp sgt i64 %25, 640
  br i1 %31, label %32, label %43

32:                                               ; preds = %30
  store i64 %21, ptr %5, align 8, !tbaa !69
  %33 = getelementptr inbounds i8, ptr %19, i64 -640
  store ptr %33, ptr %6, align 8, !tbaa !69, !alias.scope !116
  invoke void @_ZSt16__insertion_sortISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_T0_(ptr dead_on_return noundef nonnull %5, ptr dead_on_return noundef nonnull %6)
          to label %34 unwind label %86

34:                                               ; preds = %32
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %35 = icmp eq ptr %33, %20
  br i1 %35, label %42, label %36

36:                                               ; preds = %34, %39
  %37 = phi ptr [ %40, %39 ], [ %33, %34 ]
  %38 = ptrtoint ptr %37 to i64
  store i64 %38, ptr %4, align 8, !tbaa !69
  invoke void @_ZSt25__unguarded_linear_insertISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops14_Val_less_iterEEvT_T0_(ptr dead_on_return noundef nonnull %4)
          to label %39 unwind label %84

39:                                               ; preds = %36
  %40 = getelementptr inbounds i8, ptr %37, i64 -40
  %41 = icmp eq ptr %40, %20
  br i1 %41, label %42, label %36, !llvm.loop !119

42:                                               ; preds = %39, %34
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %44

43:                                               ; preds = %30
  store i64 %21, ptr %7, align 8, !tbaa !69
  store i64 %22, ptr %8, align 8, !tbaa !69
  invoke void @_ZSt16__insertion_sortISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_T0_(ptr dead_on_return noundef nonnull %7, ptr dead_on_return noundef nonnull %8)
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
  %49 = load ptr, ptr %48, align 8, !tbaa !29
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 8
  %51 = load ptr, ptr %16, align 8, !tbaa !73
  %52 = load ptr, ptr %17, align 8, !tbaa !77
  %53 = icmp eq ptr %51, %52
  br i1 %53, label %78, label %54

54:                                               ; preds = %45
  %55 = load i64, ptr %50, align 8, !tbaa !9
  store i64 %55, ptr %51, align 8, !tbaa !71
  %56 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %57 = getelementptr inbounds nuw i8, ptr %51, i64 24
  store ptr %57, ptr %56, align 8, !tbaa !46
  %58 = load ptr, ptr %47, align 8, !tbaa !31
  %59 = getelementptr inbounds nuw i8, ptr %46, i64 16
  %60 = load i64, ptr %59, align 8, !tbaa !47
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #31
  store i64 %60, ptr %3, align 8, !tbaa !9
  %61 = icmp ugt i64 %60, 15
  br i1 %61, label %62, label %66

62:                                               ; preds = %54
  %63 = invoke noundef ptr @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE9_M_createERmm(ptr noundef nonnull align 8 dereferenceable(32) %56, ptr noundef nonnull align 8 dereferenceable(8) %3, i64 noundef 0)
          to label %64 unwind label %82

64:                                               ; preds = %62
  store ptr %63, ptr %56, align 8, !tbaa !31
  %65 = load i64, ptr %3, align 8, !tbaa !9
  store i64 %65, ptr %57, align 8, !tbaa !34
  br label %66

66:                                               ; preds = %64, %54
  %67 = phi ptr [ %63, %64 ], [ %57, %54 ]
  switch i64 %60, label %70 [
    i64 1, label %68
    i64 0, label %71
  ]

68:                                               ; preds = %66
  %69 = load i8, ptr %58, align 1, !tbaa !34
  store i8 %69, ptr %67, align 1, !tbaa !34
  br label %71

70:                                               ; preds = %66
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %67, ptr align 1 %58, i64 %60, i1 false)
  br label %71

71:                                               ; preds = %70, %68, %66
  %72 = load i64, ptr %3, align 8, !tbaa !9
  %73 = getelementptr inbounds nuw i8, ptr %51, i64 16
  store i64 %72, ptr %73, align 8, !tbaa !47
  %74 = load ptr, ptr %56, align 8, !tbaa !31
  %75 = getelementptr inbounds nuw i8, ptr %74, i64 %72
  store i8 0, ptr %75, align 1, !tbaa !34
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #31
  %76 = load ptr, ptr %16, align 8, !tbaa !73
  %77 = getelementptr inbounds nuw i8, ptr %76, i64 40
  store ptr %77, ptr %16, align 8, !tbaa !73
  br label %79

78:                                               ; preds = %45
  invoke void @_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE17_M_realloc_insertIJRlRKS6_EEEvN9__gnu_cxx17__normal_iteratorIPS7_S9_EEDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr %51, ptr noundef nonnull align 8 dereferenceable(8) %50, ptr noundef nonnull align 8 dereferenceable(32) %47)
          to label %79 unwind label %82

79:                                               ; preds = %78, %71
  %80 = load ptr, ptr %46, align 8, !tbaa !100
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
define linkonce_odr dso_local void @_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EED2Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #8 comdat align 2 personality ptr @__gxx_personality_v0 {
  %2 = load ptr, ptr %0, align 8, !tbaa !76
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8, !tbaa !73
  %5 = icmp eq ptr %2, %4
  br i1 %5, label %20, label %6

6:                                                ; preds = %1, %15
  %7 = phi ptr [ %16, %15 ], [ %2, %1 ]
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %9 = load ptr, ptr %8, align 8, !tbaa !31
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %11 = icmp eq ptr %9, %10
  br i1 %11, label %15, label %12

12:                                               ; preds = %6
  %13 = load i64, ptr %10, align 8, !tbaa !34
  %14 = add i64 %13, 1
  tail call void @_ZdlPvm(ptr noundef %9, i64 noundef %14) #33
  br label %15

15:                                               ; preds = %12, %6
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 40
  %17 = icmp eq ptr %16, %4
  br i1 %17, label %18, label %6, !llvm.loop !75

18:                                               ; preds = %15
  %19 = load ptr, ptr %0, align 8, !tbaa !76
  br label %20

20:                                               ; preds = %18, %1
  %21 = phi ptr [ %19, %18 ], [ %2, %1 ]
  %22 = icmp eq ptr %21, null
  br i1 %22, label %29, label %23

23:                                               ; preds = %20
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %25 = load ptr, ptr %24, align 8, !tbaa !77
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
  %1 = load ptr, ptr @stderr, align 8, !tbaa !120
  %2 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %1, ptr noundef nonnull @.str.11, ptr noundef nonnull @.str) #36
  tail call void @exit(i32 noundef 1) #37
  unreachable
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt3mapIliSt4lessIlESaISt4pairIKliEEED2Ev(ptr noundef nonnull align 8 dereferenceable(48) %0) unnamed_addr #8 comdat align 2 personality ptr @__gxx_personality_v0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load ptr, ptr %2, align 8, !tbaa !42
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
declare void @_ZNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEED1Ev(ptr noundef nonnull align 8 dereferenceable(128)) unnamed_addr #8 align 2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtoull(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #10

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #10

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znwm(i64 noundef) local_unnamed_addr #11

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #12

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN7AccountD2Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #8 comdat align 2 {
  ret void
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN13CreditAccountD0Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #13 comdat align 2 {
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i64 noundef 16) #33
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i64 @_ZNK13CreditAccount5floorEv(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #8 comdat align 2 {
  ret i64 -2000
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN7AccountD0Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #8 comdat align 2 {
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i64 noundef 16) #33
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i64 @_ZNK7Account5floorEv(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #8 comdat align 2 {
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
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt8__detail9_Map_baseINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS6_St10unique_ptrI7AccountSt14default_deleteISA_EEESaISE_ENS_10_Select1stESt8equal_toIS6_ESt4hashIS6_ENS_18_Mod_range_hashingENS_20_Default_ranged_hashENS_20_Prime_rehash_policyENS_17_Hashtable_traitsILb1ELb0ELb1EEELb1EEixERS8_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(32) %1) local_unnamed_addr #6 comdat align 2 personality ptr @__gxx_personality_v0 {
  %3 = alloca %"struct.std::_Hashtable<std::__cxx11::basic_string<char>, std::pair<const std::__cxx11::basic_string<char>, std::unique_ptr<Account>>, std::allocator<std::pair<const std::__cxx11::basic_string<char>, std::unique_ptr<Account>>>, std::__detail::_Select1st, std::equal_to<std::__cxx11::basic_string<char>>, std::hash<string>, std::__detail::_Mod_range_hashing, std::__detail::_Default_ranged_hash, std::__detail::_Prime_rehash_policy, std::__detail::_Hashtable_traits<true, false, true>>::_Scoped_node", align 8
  %4 = alloca %"class.std::tuple.26", align 8
  %5 = alloca %"class.std::tuple.29", align 1
  %6 = load ptr, ptr %1, align 8, !tbaa !31
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %8 = load i64, ptr %7, align 8, !tbaa !47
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
  %15 = load i64, ptr %14, align 8, !tbaa !22
  %16 = urem i64 %9, %15
  %17 = load ptr, ptr %0, align 8, !tbaa !14
  %18 = getelementptr inbounds nuw ptr, ptr %17, i64 %16
  %19 = load ptr, ptr %18, align 8, !tbaa !122
  %20 = icmp eq ptr %19, null
  br i1 %20, label %50, label %21

21:                                               ; preds = %13
  %22 = load ptr, ptr %19, align 8, !tbaa !100
  %23 = load i64, ptr %7, align 8
  %24 = icmp eq i64 %23, 0
  %25 = load ptr, ptr %1, align 8
  %26 = getelementptr inbounds nuw i8, ptr %22, i64 48
  %27 = load i64, ptr %26, align 8, !tbaa !123
  br label %28

28:                                               ; preds = %45, %21
  %29 = phi i64 [ %27, %21 ], [ %47, %45 ]
  %30 = phi ptr [ %22, %21 ], [ %43, %45 ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %32 = icmp eq i64 %9, %29
  br i1 %32, label %33, label %42

33:                                               ; preds = %28
  %34 = getelementptr inbounds nuw i8, ptr %30, i64 16
  %35 = load i64, ptr %34, align 8, !tbaa !47
  %36 = icmp eq i64 %23, %35
  br i1 %36, label %37, label %42

37:                                               ; preds = %33
  br i1 %24, label %57, label %38

38:                                               ; preds = %37
  %39 = load ptr, ptr %31, align 8, !tbaa !31
  %40 = tail call i32 @bcmp(ptr %25, ptr %39, i64 %23)
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %57, label %42

42:                                               ; preds = %38, %33, %28
  %43 = load ptr, ptr %30, align 8, !tbaa !100
  %44 = icmp eq ptr %43, null
  br i1 %44, label %50, label %45

45:                                               ; preds = %42
  %46 = getelementptr inbounds nuw i8, ptr %43, i64 48
  %47 = load i64, ptr %46, align 8, !tbaa !123
  %48 = urem i64 %47, %15
  %49 = icmp eq i64 %48, %16
  br i1 %49, label %28, label %50, !llvm.loop !125

50:                                               ; preds = %45, %42, %13
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #31
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #31
  store ptr %1, ptr %4, align 8, !tbaa !126
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #31
  store ptr %0, ptr %3, align 8, !tbaa !128
  %51 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %52 = call noundef ptr @_ZNSt8__detail16_Hashtable_allocISaINS_10_Hash_nodeISt4pairIKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt10unique_ptrI7AccountSt14default_deleteISB_EEELb1EEEEE16_M_allocate_nodeIJRKSt21piecewise_construct_tSt5tupleIJRS9_EESN_IJEEEEEPSG_DpOT_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 1 dereferenceable(1) @_ZSt19piecewise_construct, ptr noundef nonnull align 8 dereferenceable(8) %4, ptr noundef nonnull align 1 dereferenceable(1) %5)
  store ptr %52, ptr %51, align 8, !tbaa !132
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #31
  %53 = invoke ptr @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE21_M_insert_unique_nodeEmmPNSF_10_Hash_nodeISD_Lb1EEEm(ptr noundef nonnull align 8 dereferenceable(56) %0, i64 noundef %16, i64 noundef %9, ptr noundef %52, i64 noundef 1)
          to label %54 unwind label %55

54:                                               ; preds = %50
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #31
  br label %57

55:                                               ; preds = %50
  %56 = landingpad { ptr, i32 }
          cleanup
  call void @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE12_Scoped_nodeD2Ev(ptr noundef nonnull align 8 dereferenceable(16) %3) #31
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #31
  resume { ptr, i32 } %56

57:                                               ; preds = %38, %37, %54
  %58 = phi ptr [ %53, %54 ], [ %30, %37 ], [ %30, %38 ]
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 40
  ret ptr %59
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local ptr @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE21_M_insert_unique_nodeEmmPNSF_10_Hash_nodeISD_Lb1EEEm(ptr noundef nonnull align 8 dereferenceable(56) %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, i64 noundef %4) local_unnamed_addr #6 comdat align 2 personality ptr @__gxx_personality_v0 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %8 = load i64, ptr %7, align 8, !tbaa !133
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %10 = load i64, ptr %9, align 8, !tbaa !22
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = load i64, ptr %11, align 8, !tbaa !134
  %13 = tail call { i8, i64 } @_ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm(ptr noundef nonnull align 8 dereferenceable(16) %6, i64 noundef %10, i64 noundef %12, i64 noundef %4)
  %14 = extractvalue { i8, i64 } %13, 0
  %15 = trunc i8 %14 to i1
  br i1 %15, label %16, label %32

16:                                               ; preds = %5
  %17 = extractvalue { i8, i64 } %13, 1
  invoke void @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE13_M_rehash_auxEmSt17integral_constantIbLb1EE(ptr noundef nonnull align 8 dereferenceable(56) %0, i64 noundef %17)
          to label %29 unwind label %18

18:                                               ; preds = %16
  %19 = landingpad { ptr, i32 }
          catch ptr null
  %20 = extractvalue { ptr, i32 } %19, 0
  %21 = tail call ptr @__cxa_begin_catch(ptr %20) #31
  store i64 %8, ptr %7, align 8, !tbaa !133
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
  %30 = load i64, ptr %9, align 8, !tbaa !22
  %31 = urem i64 %2, %30
  br label %32

32:                                               ; preds = %29, %5
  %33 = phi i64 [ %31, %29 ], [ %1, %5 ]
  %34 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store i64 %2, ptr %34, align 8, !tbaa !123
  %35 = load ptr, ptr %0, align 8, !tbaa !14
  %36 = getelementptr inbounds nuw ptr, ptr %35, i64 %33
  %37 = load ptr, ptr %36, align 8, !tbaa !122
  %38 = icmp eq ptr %37, null
  br i1 %38, label %42, label %39

39:                                               ; preds = %32
  %40 = load ptr, ptr %37, align 8, !tbaa !100
  store ptr %40, ptr %3, align 8, !tbaa !100
  %41 = load ptr, ptr %36, align 8, !tbaa !122
  store ptr %3, ptr %41, align 8, !tbaa !100
  br label %54

42:                                               ; preds = %32
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %44 = load ptr, ptr %43, align 8, !tbaa !99
  store ptr %44, ptr %3, align 8, !tbaa !100
  store ptr %3, ptr %43, align 8, !tbaa !99
  %45 = load ptr, ptr %3, align 8, !tbaa !100
  %46 = icmp eq ptr %45, null
  br i1 %46, label %53, label %47

47:                                               ; preds = %42
  %48 = load i64, ptr %9, align 8, !tbaa !22
  %49 = getelementptr inbounds nuw i8, ptr %45, i64 48
  %50 = load i64, ptr %49, align 8, !tbaa !123
  %51 = urem i64 %50, %48
  %52 = getelementptr inbounds nuw ptr, ptr %35, i64 %51
  store ptr %3, ptr %52, align 8, !tbaa !122
  br label %53

53:                                               ; preds = %47, %42
  store ptr %43, ptr %36, align 8, !tbaa !122
  br label %54

54:                                               ; preds = %39, %53
  %55 = load i64, ptr %11, align 8, !tbaa !134
  %56 = add i64 %55, 1
  store i64 %56, ptr %11, align 8, !tbaa !134
  ret ptr %3
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE12_Scoped_nodeD2Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #8 comdat align 2 personality ptr @__gxx_personality_v0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !132
  %4 = icmp eq ptr %3, null
  br i1 %4, label %22, label %5

5:                                                ; preds = %1
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %8 = load ptr, ptr %7, align 8, !tbaa !29
  %9 = icmp eq ptr %8, null
  br i1 %9, label %14, label %10

10:                                               ; preds = %5
  %11 = load ptr, ptr %8, align 8, !tbaa !27
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %13 = load ptr, ptr %12, align 8
  tail call void %13(ptr noundef nonnull align 8 dereferenceable(16) %8) #31
  br label %14

14:                                               ; preds = %10, %5
  store ptr null, ptr %7, align 8, !tbaa !29
  %15 = load ptr, ptr %6, align 8, !tbaa !31
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %17 = icmp eq ptr %15, %16
  br i1 %17, label %21, label %18

18:                                               ; preds = %14
  %19 = load i64, ptr %16, align 8, !tbaa !34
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
define linkonce_odr dso_local noundef ptr @_ZNSt8__detail16_Hashtable_allocISaINS_10_Hash_nodeISt4pairIKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt10unique_ptrI7AccountSt14default_deleteISB_EEELb1EEEEE16_M_allocate_nodeIJRKSt21piecewise_construct_tSt5tupleIJRS9_EESN_IJEEEEEPSG_DpOT_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 1 dereferenceable(1) %1, ptr noundef nonnull align 8 dereferenceable(8) %2, ptr noundef nonnull align 1 dereferenceable(1) %3) local_unnamed_addr #6 comdat align 2 personality ptr @__gxx_personality_v0 {
  %5 = alloca i64, align 8
  %6 = tail call noalias noundef nonnull dereferenceable(56) ptr @_Znwm(i64 noundef 56) #32
  store ptr null, ptr %6, align 8, !tbaa !100
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %8 = load i64, ptr %2, align 8, !tbaa !126
  %9 = inttoptr i64 %8 to ptr
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store ptr %10, ptr %7, align 8, !tbaa !46
  %11 = load ptr, ptr %9, align 8, !tbaa !31
  %12 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %13 = load i64, ptr %12, align 8, !tbaa !47
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #31
  store i64 %13, ptr %5, align 8, !tbaa !9
  %14 = icmp ugt i64 %13, 15
  br i1 %14, label %15, label %19

15:                                               ; preds = %4
  %16 = invoke noundef ptr @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE9_M_createERmm(ptr noundef nonnull align 8 dereferenceable(40) %7, ptr noundef nonnull align 8 dereferenceable(8) %5, i64 noundef 0)
          to label %17 unwind label %30

17:                                               ; preds = %15
  store ptr %16, ptr %7, align 8, !tbaa !31
  %18 = load i64, ptr %5, align 8, !tbaa !9
  store i64 %18, ptr %10, align 8, !tbaa !34
  br label %19

19:                                               ; preds = %17, %4
  %20 = phi ptr [ %16, %17 ], [ %10, %4 ]
  switch i64 %13, label %23 [
    i64 1, label %21
    i64 0, label %24
  ]

21:                                               ; preds = %19
  %22 = load i8, ptr %11, align 1, !tbaa !34
  store i8 %22, ptr %20, align 1, !tbaa !34
  br label %24

23:                                               ; preds = %19
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %20, ptr align 1 %11, i64 %13, i1 false)
  br label %24

24:                                               ; preds = %23, %21, %19
  %25 = load i64, ptr %5, align 8, !tbaa !9
  %26 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i64 %25, ptr %26, align 8, !tbaa !47
  %27 = load ptr, ptr %7, align 8, !tbaa !31
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 %25
  store i8 0, ptr %28, align 1, !tbaa !34
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  %29 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store ptr null, ptr %29, align 8, !tbaa !135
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

declare { i8, i64 } @_ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm(ptr noundef nonnull align 8 dereferenceable(16), i64 noundef, i64 noundef, i64 noundef) local_unnamed_addr #0

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE13_M_rehash_auxEmSt17integral_constantIbLb1EE(ptr noundef nonnull align 8 dereferenceable(56) %0, i64 noundef %1) local_unnamed_addr #6 comdat align 2 personality ptr @__gxx_personality_v0 {
  %3 = icmp eq i64 %1, 1
  br i1 %3, label %4, label %6, !prof !137

4:                                                ; preds = %2
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store ptr null, ptr %5, align 8, !tbaa !138
  br label %15

6:                                                ; preds = %2
  %7 = icmp ugt i64 %1, 1152921504606846975
  br i1 %7, label %8, label %12, !prof !137

8:                                                ; preds = %6
  %9 = icmp ugt i64 %1, 2305843009213693951
  br i1 %9, label %10, label %11

10:                                               ; preds = %8
  tail call void @_ZSt28__throw_bad_array_new_lengthv() #34
  unreachable

11:                                               ; preds = %8
  tail call void @_ZSt17__throw_bad_allocv() #34
  unreachable

12:                                               ; preds = %6
  %13 = shl nuw nsw i64 %1, 3
  %14 = tail call noalias noundef nonnull ptr @_Znwm(i64 noundef %13) #32
  tail call void @llvm.memset.p0.i64(ptr nonnull align 8 %14, i8 0, i64 %13, i1 false)
  br label %15

15:                                               ; preds = %4, %12
  %16 = phi ptr [ %5, %4 ], [ %14, %12 ]
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %18 = load ptr, ptr %17, align 8, !tbaa !99
  store ptr null, ptr %17, align 8, !tbaa !99
  %19 = icmp eq ptr %18, null
  br i1 %19, label %42, label %20

20:                                               ; preds = %15, %39
  %21 = phi ptr [ %23, %39 ], [ %18, %15 ]
  %22 = phi i64 [ %40, %39 ], [ 0, %15 ]
  %23 = load ptr, ptr %21, align 8, !tbaa !100
  %24 = getelementptr inbounds nuw i8, ptr %21, i64 48
  %25 = load i64, ptr %24, align 8, !tbaa !123
  %26 = urem i64 %25, %1
  %27 = getelementptr inbounds nuw ptr, ptr %16, i64 %26
  %28 = load ptr, ptr %27, align 8, !tbaa !122
  %29 = icmp eq ptr %28, null
  br i1 %29, label %30, label %36

30:                                               ; preds = %20
  %31 = load ptr, ptr %17, align 8, !tbaa !99
  store ptr %31, ptr %21, align 8, !tbaa !100
  store ptr %21, ptr %17, align 8, !tbaa !99
  store ptr %17, ptr %27, align 8, !tbaa !122
  %32 = load ptr, ptr %21, align 8, !tbaa !100
  %33 = icmp eq ptr %32, null
  br i1 %33, label %39, label %34

34:                                               ; preds = %30
  %35 = getelementptr inbounds nuw ptr, ptr %16, i64 %22
  store ptr %21, ptr %35, align 8, !tbaa !122
  br label %39

36:                                               ; preds = %20
  %37 = load ptr, ptr %28, align 8, !tbaa !100
  store ptr %37, ptr %21, align 8, !tbaa !100
  %38 = load ptr, ptr %27, align 8, !tbaa !122
  store ptr %21, ptr %38, align 8, !tbaa !100
  br label %39

39:                                               ; preds = %30, %34, %36
  %40 = phi i64 [ %22, %36 ], [ %26, %34 ], [ %26, %30 ]
  %41 = icmp eq ptr %23, null
  br i1 %41, label %42, label %20, !llvm.loop !139

42:                                               ; preds = %39, %15
  %43 = load ptr, ptr %0, align 8, !tbaa !14
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %45 = icmp eq ptr %43, %44
  br i1 %45, label %50, label %46

46:                                               ; preds = %42
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %48 = load i64, ptr %47, align 8, !tbaa !22
  %49 = shl i64 %48, 3
  tail call void @_ZdlPvm(ptr noundef %43, i64 noundef %49) #33
  br label %50

50:                                               ; preds = %42, %46
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %1, ptr %51, align 8, !tbaa !22
  store ptr %16, ptr %0, align 8, !tbaa !14
  ret void
}

declare noundef nonnull align 8 dereferenceable(32) ptr @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE10_M_replaceEmmPKcm(ptr noundef nonnull align 8 dereferenceable(32), i64 noundef, i64 noundef, ptr noundef, i64 noundef) local_unnamed_addr #0

declare void @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE12_M_constructEmc(ptr noundef nonnull align 8 dereferenceable(32), i64 noundef, i8 noundef signext) local_unnamed_addr #0

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local ptr @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE4findERS7_(ptr noundef nonnull align 8 dereferenceable(56) %0, ptr noundef nonnull align 8 dereferenceable(32) %1) local_unnamed_addr #6 comdat align 2 personality ptr @__gxx_personality_v0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = load i64, ptr %3, align 8, !tbaa !134
  %5 = icmp ugt i64 %4, 20
  br i1 %5, label %29, label %6

6:                                                ; preds = %2
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load ptr, ptr %7, align 8, !tbaa !100
  %9 = icmp eq ptr %8, null
  br i1 %9, label %74, label %10

10:                                               ; preds = %6
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %12 = load i64, ptr %11, align 8, !tbaa !47
  %13 = icmp eq i64 %12, 0
  %14 = load ptr, ptr %1, align 8
  br label %15

15:                                               ; preds = %10, %26
  %16 = phi ptr [ %8, %10 ], [ %27, %26 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 16
  %19 = load i64, ptr %18, align 8, !tbaa !47
  %20 = icmp eq i64 %12, %19
  br i1 %20, label %21, label %26

21:                                               ; preds = %15
  br i1 %13, label %74, label %22

22:                                               ; preds = %21
  %23 = load ptr, ptr %17, align 8, !tbaa !31
  %24 = tail call i32 @bcmp(ptr %14, ptr %23, i64 %12)
  %25 = icmp eq i32 %24, 0
  br i1 %25, label %74, label %26

26:                                               ; preds = %15, %22
  %27 = load ptr, ptr %16, align 8, !tbaa !100
  %28 = icmp eq ptr %27, null
  br i1 %28, label %74, label %15, !llvm.loop !140

29:                                               ; preds = %2
  %30 = load ptr, ptr %1, align 8, !tbaa !31
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %32 = load i64, ptr %31, align 8, !tbaa !47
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
  %39 = load i64, ptr %38, align 8, !tbaa !22
  %40 = urem i64 %33, %39
  %41 = load ptr, ptr %0, align 8, !tbaa !14
  %42 = getelementptr inbounds nuw ptr, ptr %41, i64 %40
  %43 = load ptr, ptr %42, align 8, !tbaa !122
  %44 = icmp eq ptr %43, null
  br i1 %44, label %74, label %45

45:                                               ; preds = %37
  %46 = load ptr, ptr %43, align 8, !tbaa !100
  %47 = load i64, ptr %31, align 8
  %48 = icmp eq i64 %47, 0
  %49 = load ptr, ptr %1, align 8
  %50 = getelementptr inbounds nuw i8, ptr %46, i64 48
  %51 = load i64, ptr %50, align 8, !tbaa !123
  br label %52

52:                                               ; preds = %69, %45
  %53 = phi i64 [ %51, %45 ], [ %71, %69 ]
  %54 = phi ptr [ %46, %45 ], [ %67, %69 ]
  %55 = getelementptr inbounds nuw i8, ptr %54, i64 8
  %56 = icmp eq i64 %33, %53
  br i1 %56, label %57, label %66

57:                                               ; preds = %52
  %58 = getelementptr inbounds nuw i8, ptr %54, i64 16
  %59 = load i64, ptr %58, align 8, !tbaa !47
  %60 = icmp eq i64 %47, %59
  br i1 %60, label %61, label %66

61:                                               ; preds = %57
  br i1 %48, label %74, label %62

62:                                               ; preds = %61
  %63 = load ptr, ptr %55, align 8, !tbaa !31
  %64 = tail call i32 @bcmp(ptr %49, ptr %63, i64 %47)
  %65 = icmp eq i32 %64, 0
  br i1 %65, label %74, label %66

66:                                               ; preds = %62, %57, %52
  %67 = load ptr, ptr %54, align 8, !tbaa !100
  %68 = icmp eq ptr %67, null
  br i1 %68, label %74, label %69

69:                                               ; preds = %66
  %70 = getelementptr inbounds nuw i8, ptr %67, i64 48
  %71 = load i64, ptr %70, align 8, !tbaa !123
  %72 = urem i64 %71, %39
  %73 = icmp eq i64 %72, %40
  br i1 %73, label %52, label %74, !llvm.loop !125

74:                                               ; preds = %22, %26, %21, %69, %66, %62, %61, %6, %37
  %75 = phi ptr [ %54, %61 ], [ null, %37 ], [ null, %6 ], [ %54, %62 ], [ null, %66 ], [ null, %69 ], [ %16, %22 ], [ %16, %21 ], [ null, %26 ]
  ret ptr %75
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
define linkonce_odr dso_local void @_ZN9OverdrawnD0Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #13 comdat align 2 {
  tail call void @_ZNSt13runtime_errorD2Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #31
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i64 noundef 24) #33
  ret void
}

; Function Attrs: nounwind
declare noundef ptr @_ZNKSt13runtime_error4whatEv(ptr noundef nonnull align 8 dereferenceable(16)) unnamed_addr #1

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE17_M_realloc_insertIJRlRKS6_EEEvN9__gnu_cxx17__normal_iteratorIPS7_S9_EEDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr %1, ptr noundef nonnull align 8 dereferenceable(8) %2, ptr noundef nonnull align 8 dereferenceable(32) %3) local_unnamed_addr #6 comdat align 2 personality ptr @__gxx_personality_v0 {
  %5 = alloca i64, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !73
  %8 = load ptr, ptr %0, align 8, !tbaa !76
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
  %27 = load i64, ptr %2, align 8, !tbaa !9
  store i64 %27, ptr %26, align 8, !tbaa !71
  %28 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %29 = getelementptr inbounds nuw i8, ptr %26, i64 24
  store ptr %29, ptr %28, align 8, !tbaa !46
  %30 = load ptr, ptr %3, align 8, !tbaa !31
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %32 = load i64, ptr %31, align 8, !tbaa !47
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #31
  store i64 %32, ptr %5, align 8, !tbaa !9
  %33 = icmp ugt i64 %32, 15
  br i1 %33, label %34, label %38

34:                                               ; preds = %14
  %35 = invoke noundef ptr @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE9_M_createERmm(ptr noundef nonnull align 8 dereferenceable(32) %28, ptr noundef nonnull align 8 dereferenceable(8) %5, i64 noundef 0)
          to label %36 unwind label %119

36:                                               ; preds = %34
  store ptr %35, ptr %28, align 8, !tbaa !31
  %37 = load i64, ptr %5, align 8, !tbaa !9
  store i64 %37, ptr %29, align 8, !tbaa !34
  br label %38

38:                                               ; preds = %36, %14
  %39 = phi ptr [ %35, %36 ], [ %29, %14 ]
  switch i64 %32, label %42 [
    i64 1, label %40
    i64 0, label %43
  ]

40:                                               ; preds = %38
  %41 = load i8, ptr %30, align 1, !tbaa !34
  store i8 %41, ptr %39, align 1, !tbaa !34
  br label %43

42:                                               ; preds = %38
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %39, ptr align 1 %30, i64 %32, i1 false)
  br label %43

43:                                               ; preds = %42, %40, %38
  %44 = load i64, ptr %5, align 8, !tbaa !9
  %45 = getelementptr inbounds nuw i8, ptr %26, i64 16
  store i64 %44, ptr %45, align 8, !tbaa !47
  %46 = load ptr, ptr %28, align 8, !tbaa !31
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 %44
  store i8 0, ptr %47, align 1, !tbaa !34
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  %48 = icmp eq ptr %8, %1
  br i1 %48, label %76, label %49

49:                                               ; preds = %43, %69
  %50 = phi ptr [ %74, %69 ], [ %25, %43 ]
  %51 = phi ptr [ %73, %69 ], [ %8, %43 ]
  call void @llvm.experimental.noalias.scope.decl(metadata !141)
  call void @llvm.experimental.noalias.scope.decl(metadata !144)
  %52 = load i64, ptr %51, align 8, !tbaa !71, !alias.scope !144, !noalias !141
  store i64 %52, ptr %50, align 8, !tbaa !71, !alias.scope !141, !noalias !144
  %53 = getelementptr inbounds nuw i8, ptr %50, i64 8
  %54 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %55 = getelementptr inbounds nuw i8, ptr %50, i64 24
  store ptr %55, ptr %53, align 8, !tbaa !46, !alias.scope !141, !noalias !144
  %56 = load ptr, ptr %54, align 8, !tbaa !31, !alias.scope !144, !noalias !141
  %57 = getelementptr inbounds nuw i8, ptr %51, i64 24
  %58 = icmp eq ptr %56, %57
  br i1 %58, label %59, label %65

59:                                               ; preds = %49
  %60 = getelementptr inbounds nuw i8, ptr %51, i64 16
  %61 = load i64, ptr %60, align 8, !tbaa !47, !alias.scope !144, !noalias !141
  %62 = add i64 %61, 1
  %63 = icmp eq i64 %62, 0
  br i1 %63, label %69, label %64

64:                                               ; preds = %59
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %55, ptr nonnull align 8 %57, i64 %62, i1 false), !alias.scope !146
  br label %69

65:                                               ; preds = %49
  store ptr %56, ptr %53, align 8, !tbaa !31, !alias.scope !141, !noalias !144
  %66 = load i64, ptr %57, align 8, !tbaa !34, !alias.scope !144, !noalias !141
  store i64 %66, ptr %55, align 8, !tbaa !34, !alias.scope !141, !noalias !144
  %67 = getelementptr inbounds nuw i8, ptr %51, i64 16
  %68 = load i64, ptr %67, align 8, !tbaa !47, !alias.scope !144, !noalias !141
  br label %69

69:                                               ; preds = %65, %64, %59
  %70 = phi i64 [ %68, %65 ], [ %61, %64 ], [ -1, %59 ]
  %71 = getelementptr inbounds nuw i8, ptr %51, i64 16
  %72 = getelementptr inbounds nuw i8, ptr %50, i64 16
  store i64 %70, ptr %72, align 8, !tbaa !47, !alias.scope !141, !noalias !144
  store ptr %57, ptr %54, align 8, !tbaa !31, !alias.scope !144, !noalias !141
  store i64 0, ptr %71, align 8, !tbaa !47, !alias.scope !144, !noalias !141
  store i8 0, ptr %57, align 8, !tbaa !34, !alias.scope !144, !noalias !141
  %73 = getelementptr inbounds nuw i8, ptr %51, i64 40
  %74 = getelementptr inbounds nuw i8, ptr %50, i64 40
  %75 = icmp eq ptr %73, %1
  br i1 %75, label %76, label %49, !llvm.loop !147

76:                                               ; preds = %69, %43
  %77 = phi ptr [ %25, %43 ], [ %74, %69 ]
  %78 = getelementptr inbounds nuw i8, ptr %77, i64 40
  %79 = icmp eq ptr %1, %7
  br i1 %79, label %107, label %80

80:                                               ; preds = %76, %100
  %81 = phi ptr [ %105, %100 ], [ %78, %76 ]
  %82 = phi ptr [ %104, %100 ], [ %1, %76 ]
  call void @llvm.experimental.noalias.scope.decl(metadata !148)
  call void @llvm.experimental.noalias.scope.decl(metadata !151)
  %83 = load i64, ptr %82, align 8, !tbaa !71, !alias.scope !151, !noalias !148
  store i64 %83, ptr %81, align 8, !tbaa !71, !alias.scope !148, !noalias !151
  %84 = getelementptr inbounds nuw i8, ptr %81, i64 8
  %85 = getelementptr inbounds nuw i8, ptr %82, i64 8
  %86 = getelementptr inbounds nuw i8, ptr %81, i64 24
  store ptr %86, ptr %84, align 8, !tbaa !46, !alias.scope !148, !noalias !151
  %87 = load ptr, ptr %85, align 8, !tbaa !31, !alias.scope !151, !noalias !148
  %88 = getelementptr inbounds nuw i8, ptr %82, i64 24
  %89 = icmp eq ptr %87, %88
  br i1 %89, label %90, label %96

90:                                               ; preds = %80
  %91 = getelementptr inbounds nuw i8, ptr %82, i64 16
  %92 = load i64, ptr %91, align 8, !tbaa !47, !alias.scope !151, !noalias !148
  %93 = add i64 %92, 1
  %94 = icmp eq i64 %93, 0
  br i1 %94, label %100, label %95

95:                                               ; preds = %90
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %86, ptr nonnull align 8 %88, i64 %93, i1 false), !alias.scope !153
  br label %100

96:                                               ; preds = %80
  store ptr %87, ptr %84, align 8, !tbaa !31, !alias.scope !148, !noalias !151
  %97 = load i64, ptr %88, align 8, !tbaa !34, !alias.scope !151, !noalias !148
  store i64 %97, ptr %86, align 8, !tbaa !34, !alias.scope !148, !noalias !151
  %98 = getelementptr inbounds nuw i8, ptr %82, i64 16
  %99 = load i64, ptr %98, align 8, !tbaa !47, !alias.scope !151, !noalias !148
  br label %100

100:                                              ; preds = %96, %95, %90
  %101 = phi i64 [ %99, %96 ], [ %92, %95 ], [ -1, %90 ]
  %102 = getelementptr inbounds nuw i8, ptr %82, i64 16
  %103 = getelementptr inbounds nuw i8, ptr %81, i64 16
  store i64 %101, ptr %103, align 8, !tbaa !47, !alias.scope !148, !noalias !151
  store ptr %88, ptr %85, align 8, !tbaa !31, !alias.scope !151, !noalias !148
  store i64 0, ptr %102, align 8, !tbaa !47, !alias.scope !151, !noalias !148
  store i8 0, ptr %88, align 8, !tbaa !34, !alias.scope !151, !noalias !148
  %104 = getelementptr inbounds nuw i8, ptr %82, i64 40
  %105 = getelementptr inbounds nuw i8, ptr %81, i64 40
  %106 = icmp eq ptr %104, %7
  br i1 %106, label %107, label %80, !llvm.loop !147

107:                                              ; preds = %100, %76
  %108 = phi ptr [ %78, %76 ], [ %105, %100 ]
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %110 = icmp eq ptr %8, null
  br i1 %110, label %115, label %111

111:                                              ; preds = %107
  %112 = load ptr, ptr %109, align 8, !tbaa !77
  %113 = ptrtoint ptr %112 to i64
  %114 = sub i64 %113, %10
  call void @_ZdlPvm(ptr noundef nonnull %8, i64 noundef %114) #33
  br label %115

115:                                              ; preds = %107, %111
  store ptr %25, ptr %0, align 8, !tbaa !76
  store ptr %108, ptr %6, align 8, !tbaa !73
  %116 = getelementptr inbounds nuw %"struct.std::pair", ptr %25, i64 %20
  store ptr %116, ptr %109, align 8, !tbaa !77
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
define linkonce_odr dso_local void @_ZSt16__introsort_loopISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElNS1_5__ops15_Iter_less_iterEEvT_SJ_T0_T1_(ptr dead_on_return noundef %0, ptr dead_on_return noundef %1, i64 noundef %2) local_unnamed_addr #6 comdat {
  %4 = alloca %"class.std::reverse_iterator", align 8
  %5 = alloca %"class.std::reverse_iterator", align 8
  %6 = alloca %"class.std::reverse_iterator", align 8
  %7 = alloca %"class.std::reverse_iterator", align 8
  %8 = alloca %"class.std::reverse_iterator", align 8
  %9 = alloca %"class.std::reverse_iterator", align 8
  %10 = alloca %"class.std::reverse_iterator", align 8
  %11 = alloca %"class.std::reverse_iterator", align 8
  %12 = alloca %"class.std::reverse_iterator", align 8
  %13 = alloca %"class.std::reverse_iterator", align 8
  %14 = alloca %"struct.__gnu_cxx::__ops::_Iter_less_iter", align 1
  %15 = alloca %"class.std::reverse_iterator", align 8
  %16 = alloca %"class.std::reverse_iterator", align 8
  %17 = alloca %"class.std::reverse_iterator", align 8
  %18 = alloca %"class.std::reverse_iterator", align 8
  %19 = alloca %"class.std::reverse_iterator", align 8
  %20 = alloca %"class.std::reverse_iterator", align 8
  %21 = load ptr, ptr %0, align 8
  %22 = load ptr, ptr %1, align 8
  %23 = ptrtoint ptr %21 to i64
  %24 = ptrtoint ptr %22 to i64
  %25 = sub i64 %23, %24
  %26 = icmp sgt i64 %25, 640
  br i1 %26, label %27, label %60

27:                                               ; preds = %3, %44
  %28 = phi i64 [ %55, %44 ], [ %24, %3 ]
  %29 = phi i64 [ %57, %44 ], [ %23, %3 ]
  %30 = phi i64 [ %45, %44 ], [ %2, %3 ]
  %31 = icmp eq i64 %30, 0
  %32 = sub i64 %29, %28
  br i1 %31, label %33, label %44

33:                                               ; preds = %27
  call void @llvm.lifetime.start.p0(ptr nonnull %14)
  call void @llvm.lifetime.start.p0(ptr nonnull %15)
  call void @llvm.lifetime.start.p0(ptr nonnull %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %17)
  store i64 %29, ptr %15, align 8, !tbaa !69
  store i64 %28, ptr %16, align 8, !tbaa !69
  store i64 %28, ptr %17, align 8, !tbaa !69
  call void @_ZSt13__heap_selectISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_T0_(ptr dead_on_return noundef nonnull %15, ptr dead_on_return noundef nonnull %16, ptr dead_on_return noundef nonnull %17)
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  call void @llvm.lifetime.start.p0(ptr nonnull %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  %34 = icmp sgt i64 %32, 40
  br i1 %34, label %35, label %43

35:                                               ; preds = %33
  %36 = inttoptr i64 %28 to ptr
  br label %37

37:                                               ; preds = %37, %35
  %38 = phi ptr [ %39, %37 ], [ %36, %35 ]
  %39 = getelementptr inbounds nuw i8, ptr %38, i64 40
  store i64 %29, ptr %11, align 8, !tbaa !69
  %40 = ptrtoint ptr %39 to i64
  store i64 %40, ptr %12, align 8, !tbaa !69
  store i64 %40, ptr %13, align 8, !tbaa !69
  call void @_ZSt10__pop_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_RT0_(ptr dead_on_return noundef nonnull %11, ptr dead_on_return noundef nonnull %12, ptr dead_on_return noundef nonnull %13, ptr noundef nonnull align 1 dereferenceable(1) %14)
  %41 = sub i64 %29, %40
  %42 = icmp sgt i64 %41, 40
  br i1 %42, label %37, label %43, !llvm.loop !154

43:                                               ; preds = %37, %33
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  call void @llvm.lifetime.end.p0(ptr nonnull %12)
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  call void @llvm.lifetime.end.p0(ptr nonnull %14)
  call void @llvm.lifetime.end.p0(ptr nonnull %15)
  call void @llvm.lifetime.end.p0(ptr nonnull %16)
  call void @llvm.lifetime.end.p0(ptr nonnull %17)
  br label %60

44:                                               ; preds = %27
  %45 = add nsw i64 %30, -1
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #31
  %46 = inttoptr i64 %29 to ptr
  %47 = inttoptr i64 %28 to ptr
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  %48 = sdiv i64 %32, -80
  %49 = getelementptr inbounds %"struct.std::pair", ptr %46, i64 %48
  store i64 %29, ptr %4, align 8, !tbaa !69, !noalias !155
  %50 = getelementptr inbounds i8, ptr %46, i64 -40
  store ptr %50, ptr %5, align 8, !tbaa !69, !alias.scope !158, !noalias !155
  %51 = ptrtoint ptr %49 to i64
  store i64 %51, ptr %6, align 8, !tbaa !69, !noalias !155
  %52 = getelementptr inbounds nuw i8, ptr %47, i64 40
  store ptr %52, ptr %7, align 8, !tbaa !69, !alias.scope !161, !noalias !155
  call void @_ZSt22__move_median_to_firstISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_SJ_T0_(ptr dead_on_return noundef nonnull %4, ptr dead_on_return noundef nonnull %5, ptr dead_on_return noundef nonnull %6, ptr dead_on_return noundef nonnull %7), !noalias !155
  store ptr %50, ptr %8, align 8, !tbaa !69, !alias.scope !164, !noalias !155
  store i64 %28, ptr %9, align 8, !tbaa !69, !noalias !155
  store i64 %29, ptr %10, align 8, !tbaa !69, !noalias !155
  call void @_ZSt21__unguarded_partitionISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEET_SJ_SJ_SJ_T0_(ptr dead_on_unwind nonnull writable sret(%"class.std::reverse_iterator") align 8 %18, ptr dead_on_return noundef nonnull %8, ptr dead_on_return noundef nonnull %9, ptr dead_on_return noundef nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  %53 = load i64, ptr %18, align 8, !tbaa !69
  store i64 %53, ptr %19, align 8, !tbaa !69
  %54 = load i64, ptr %1, align 8, !tbaa !69
  store i64 %54, ptr %20, align 8, !tbaa !69
  call void @_ZSt16__introsort_loopISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElNS1_5__ops15_Iter_less_iterEEvT_SJ_T0_T1_(ptr dead_on_return noundef nonnull %19, ptr dead_on_return noundef nonnull %20, i64 noundef %45)
  %55 = load i64, ptr %18, align 8
  store i64 %55, ptr %1, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #31
  %56 = load ptr, ptr %0, align 8
  %57 = ptrtoint ptr %56 to i64
  %58 = sub i64 %57, %55
  %59 = icmp sgt i64 %58, 640
  br i1 %59, label %27, label %60, !llvm.loop !167

60:                                               ; preds = %44, %3, %43
  ret void
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt13__heap_selectISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_T0_(ptr dead_on_return noundef %0, ptr dead_on_return noundef %1, ptr dead_on_return noundef %2) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca %"struct.__gnu_cxx::__ops::_Iter_less_iter", align 1
  %5 = alloca %"class.std::reverse_iterator", align 8
  %6 = alloca %"class.std::reverse_iterator", align 8
  %7 = alloca %"class.std::reverse_iterator", align 8
  %8 = alloca %"class.std::reverse_iterator", align 8
  %9 = alloca %"class.std::reverse_iterator", align 8
  %10 = load i64, ptr %0, align 8, !tbaa !69
  store i64 %10, ptr %5, align 8, !tbaa !69
  %11 = load i64, ptr %1, align 8, !tbaa !69
  store i64 %11, ptr %6, align 8, !tbaa !69
  call void @_ZSt11__make_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_RT0_(ptr dead_on_return noundef nonnull %5, ptr dead_on_return noundef nonnull %6, ptr noundef nonnull align 1 dereferenceable(1) %4)
  %12 = load i64, ptr %1, align 8, !tbaa !69
  %13 = inttoptr i64 %12 to ptr
  %14 = load ptr, ptr %2, align 8, !tbaa !69
  %15 = icmp ult ptr %14, %13
  br i1 %15, label %17, label %16

16:                                               ; preds = %55, %3
  ret void

17:                                               ; preds = %3, %55
  %18 = phi ptr [ %56, %55 ], [ %14, %3 ]
  %19 = phi ptr [ %22, %55 ], [ %13, %3 ]
  %20 = ptrtoint ptr %19 to i64
  %21 = load i64, ptr %0, align 8, !tbaa !69
  %22 = getelementptr inbounds i8, ptr %19, i64 -40
  %23 = inttoptr i64 %21 to ptr
  %24 = getelementptr inbounds i8, ptr %23, i64 -40
  %25 = load i64, ptr %22, align 8, !tbaa !71
  %26 = load i64, ptr %24, align 8, !tbaa !71
  %27 = icmp slt i64 %25, %26
  br i1 %27, label %52, label %28

28:                                               ; preds = %17
  %29 = icmp slt i64 %26, %25
  br i1 %29, label %55, label %30

30:                                               ; preds = %28
  %31 = getelementptr inbounds i8, ptr %19, i64 -24
  %32 = load i64, ptr %31, align 8, !tbaa !47
  %33 = getelementptr inbounds i8, ptr %23, i64 -24
  %34 = load i64, ptr %33, align 8, !tbaa !47
  %35 = call i64 @llvm.umin.i64(i64 %34, i64 %32)
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %44, label %37

37:                                               ; preds = %30
  %38 = getelementptr inbounds i8, ptr %23, i64 -32
  %39 = getelementptr inbounds i8, ptr %19, i64 -32
  %40 = load ptr, ptr %38, align 8, !tbaa !31
  %41 = load ptr, ptr %39, align 8, !tbaa !31
  %42 = call i32 @memcmp(ptr noundef %41, ptr noundef %40, i64 noundef %35) #31
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %44, label %49

44:                                               ; preds = %37, %30
  %45 = sub i64 %32, %34
  %46 = call i64 @llvm.smax.i64(i64 %45, i64 -2147483648)
  %47 = call i64 @llvm.smin.i64(i64 %46, i64 2147483647)
  %48 = trunc nsw i64 %47 to i32
  br label %49

49:                                               ; preds = %37, %44
  %50 = phi i32 [ %42, %37 ], [ %48, %44 ]
  %51 = icmp slt i32 %50, 0
  br i1 %51, label %52, label %55

52:                                               ; preds = %17, %49
  store i64 %21, ptr %7, align 8, !tbaa !69
  %53 = load i64, ptr %1, align 8, !tbaa !69
  store i64 %53, ptr %8, align 8, !tbaa !69
  store i64 %20, ptr %9, align 8, !tbaa !69
  call void @_ZSt10__pop_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_RT0_(ptr dead_on_return noundef nonnull %7, ptr dead_on_return noundef nonnull %8, ptr dead_on_return noundef nonnull %9, ptr noundef nonnull align 1 dereferenceable(1) %4)
  %54 = load ptr, ptr %2, align 8, !tbaa !69
  br label %55

55:                                               ; preds = %28, %49, %52
  %56 = phi ptr [ %18, %28 ], [ %18, %49 ], [ %54, %52 ]
  %57 = icmp ult ptr %56, %22
  br i1 %57, label %17, label %16, !llvm.loop !168
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt11__make_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_RT0_(ptr dead_on_return noundef %0, ptr dead_on_return noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca %"struct.std::pair", align 8
  %5 = alloca %"class.std::reverse_iterator", align 8
  %6 = alloca %"struct.std::pair", align 8
  %7 = load ptr, ptr %0, align 8, !tbaa !69
  %8 = load ptr, ptr %1, align 8, !tbaa !69
  %9 = ptrtoint ptr %7 to i64
  %10 = ptrtoint ptr %8 to i64
  %11 = sub i64 %9, %10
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
  %25 = load ptr, ptr %0, align 8, !tbaa !169, !noalias !171
  %26 = sub i64 0, %24
  %27 = getelementptr inbounds %"struct.std::pair", ptr %25, i64 %26
  %28 = getelementptr inbounds i8, ptr %27, i64 -40
  %29 = load i64, ptr %28, align 8, !tbaa !71
  store i64 %29, ptr %4, align 8, !tbaa !71
  %30 = getelementptr inbounds i8, ptr %27, i64 -32
  store ptr %18, ptr %17, align 8, !tbaa !46
  %31 = load ptr, ptr %30, align 8, !tbaa !31
  %32 = getelementptr inbounds i8, ptr %27, i64 -16
  %33 = icmp eq ptr %31, %32
  br i1 %33, label %34, label %40

34:                                               ; preds = %23
  %35 = getelementptr inbounds i8, ptr %27, i64 -24
  %36 = load i64, ptr %35, align 8, !tbaa !47
  %37 = add i64 %36, 1
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %42, label %39

39:                                               ; preds = %34
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %18, ptr nonnull align 8 %32, i64 %37, i1 false)
  br label %42

40:                                               ; preds = %23
  store ptr %31, ptr %17, align 8, !tbaa !31
  %41 = load i64, ptr %32, align 8, !tbaa !34
  store i64 %41, ptr %18, align 8, !tbaa !34
  br label %42

42:                                               ; preds = %34, %39, %40
  %43 = getelementptr inbounds i8, ptr %27, i64 -24
  %44 = load i64, ptr %43, align 8, !tbaa !47
  store i64 %44, ptr %19, align 8, !tbaa !47
  store ptr %32, ptr %30, align 8, !tbaa !31
  store i64 0, ptr %43, align 8, !tbaa !47
  store i8 0, ptr %32, align 8, !tbaa !34
  %45 = load i64, ptr %0, align 8, !tbaa !69
  store i64 %45, ptr %5, align 8, !tbaa !69
  %46 = load i64, ptr %4, align 8, !tbaa !71
  store i64 %46, ptr %6, align 8, !tbaa !71
  store ptr %21, ptr %20, align 8, !tbaa !46
  %47 = load ptr, ptr %17, align 8, !tbaa !31
  %48 = icmp eq ptr %47, %18
  br i1 %48, label %49, label %54

49:                                               ; preds = %42
  %50 = load i64, ptr %19, align 8, !tbaa !47
  %51 = add i64 %50, 1
  %52 = icmp eq i64 %51, 0
  br i1 %52, label %57, label %53

53:                                               ; preds = %49
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %21, ptr nonnull align 8 %18, i64 %51, i1 false)
  br label %57

54:                                               ; preds = %42
  store ptr %47, ptr %20, align 8, !tbaa !31
  %55 = load i64, ptr %18, align 8, !tbaa !34
  store i64 %55, ptr %21, align 8, !tbaa !34
  %56 = load i64, ptr %19, align 8, !tbaa !47
  br label %57

57:                                               ; preds = %49, %53, %54
  %58 = phi i64 [ -1, %49 ], [ %50, %53 ], [ %56, %54 ]
  store i64 %58, ptr %22, align 8, !tbaa !47
  store ptr %18, ptr %17, align 8, !tbaa !31
  store i64 0, ptr %19, align 8, !tbaa !47
  store i8 0, ptr %18, align 8, !tbaa !34
  invoke void @_ZSt13__adjust_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElSA_NS1_5__ops15_Iter_less_iterEEvT_T0_SK_T1_T2_(ptr dead_on_return noundef nonnull %5, i64 noundef %24, i64 noundef %12, ptr noundef nonnull %6)
          to label %59 unwind label %74

59:                                               ; preds = %57
  %60 = load ptr, ptr %20, align 8, !tbaa !31
  %61 = icmp eq ptr %60, %21
  br i1 %61, label %65, label %62

62:                                               ; preds = %59
  %63 = load i64, ptr %21, align 8, !tbaa !34
  %64 = add i64 %63, 1
  call void @_ZdlPvm(ptr noundef %60, i64 noundef %64) #33
  br label %65

65:                                               ; preds = %59, %62
  %66 = icmp eq i64 %24, 0
  %67 = add nsw i64 %24, -1
  %68 = load ptr, ptr %17, align 8, !tbaa !31
  %69 = icmp eq ptr %68, %18
  br i1 %69, label %73, label %70

70:                                               ; preds = %65
  %71 = load i64, ptr %18, align 8, !tbaa !34
  %72 = add i64 %71, 1
  call void @_ZdlPvm(ptr noundef %68, i64 noundef %72) #33
  br label %73

73:                                               ; preds = %65, %70
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #31
  br i1 %66, label %88, label %23, !llvm.loop !174

74:                                               ; preds = %57
  %75 = landingpad { ptr, i32 }
          cleanup
  %76 = load ptr, ptr %20, align 8, !tbaa !31
  %77 = icmp eq ptr %76, %21
  br i1 %77, label %81, label %78

78:                                               ; preds = %74
  %79 = load i64, ptr %21, align 8, !tbaa !34
  %80 = add i64 %79, 1
  call void @_ZdlPvm(ptr noundef %76, i64 noundef %80) #33
  br label %81

81:                                               ; preds = %74, %78
  %82 = load ptr, ptr %17, align 8, !tbaa !31
  %83 = icmp eq ptr %82, %18
  br i1 %83, label %87, label %84

84:                                               ; preds = %81
  %85 = load i64, ptr %18, align 8, !tbaa !34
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
  %8 = load i64, ptr %2, align 8, !tbaa !69
  %9 = inttoptr i64 %8 to ptr
  %10 = getelementptr inbounds i8, ptr %9, i64 -40
  %11 = load i64, ptr %10, align 8, !tbaa !71
  store i64 %11, ptr %5, align 8, !tbaa !71
  %12 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %13 = getelementptr inbounds i8, ptr %9, i64 -32
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store ptr %14, ptr %12, align 8, !tbaa !46
  %15 = load ptr, ptr %13, align 8, !tbaa !31
  %16 = getelementptr inbounds i8, ptr %9, i64 -16
  %17 = icmp eq ptr %15, %16
  br i1 %17, label %18, label %24

18:                                               ; preds = %4
  %19 = getelementptr inbounds i8, ptr %9, i64 -24
  %20 = load i64, ptr %19, align 8, !tbaa !47
  %21 = add i64 %20, 1
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %28, label %23

23:                                               ; preds = %18
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %14, ptr nonnull align 8 %16, i64 %21, i1 false)
  br label %28

24:                                               ; preds = %4
  store ptr %15, ptr %12, align 8, !tbaa !31
  %25 = load i64, ptr %16, align 8, !tbaa !34
  store i64 %25, ptr %14, align 8, !tbaa !34
  %26 = getelementptr inbounds i8, ptr %9, i64 -24
  %27 = load i64, ptr %26, align 8, !tbaa !47
  br label %28

28:                                               ; preds = %18, %23, %24
  %29 = phi i64 [ -1, %18 ], [ %20, %23 ], [ %27, %24 ]
  %30 = getelementptr inbounds i8, ptr %9, i64 -24
  %31 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i64 %29, ptr %31, align 8, !tbaa !47
  store ptr %16, ptr %13, align 8, !tbaa !31
  store i64 0, ptr %30, align 8, !tbaa !47
  store i8 0, ptr %16, align 8, !tbaa !34
  %32 = load i64, ptr %0, align 8, !tbaa !69
  %33 = inttoptr i64 %32 to ptr
  %34 = getelementptr inbounds i8, ptr %33, i64 -40
  %35 = load i64, ptr %2, align 8, !tbaa !69
  %36 = inttoptr i64 %35 to ptr
  %37 = getelementptr inbounds i8, ptr %36, i64 -40
  %38 = load i64, ptr %34, align 8, !tbaa !9
  store i64 %38, ptr %37, align 8, !tbaa !71
  %39 = getelementptr inbounds i8, ptr %33, i64 -32
  %40 = getelementptr inbounds i8, ptr %36, i64 -32
  %41 = getelementptr inbounds i8, ptr %36, i64 -16
  %42 = load ptr, ptr %39, align 8, !tbaa !31
  %43 = getelementptr inbounds i8, ptr %33, i64 -16
  %44 = icmp eq ptr %42, %43
  br i1 %44, label %45, label %63

45:                                               ; preds = %28
  %46 = icmp eq i64 %32, %35
  br i1 %46, label %80, label %47, !prof !137

47:                                               ; preds = %45
  %48 = getelementptr inbounds i8, ptr %33, i64 -24
  %49 = load i64, ptr %48, align 8, !tbaa !47
  %50 = icmp eq i64 %49, 0
  br i1 %50, label %57, label %51

51:                                               ; preds = %47
  %52 = load ptr, ptr %40, align 8, !tbaa !31
  %53 = icmp eq i64 %49, 1
  br i1 %53, label %54, label %56

54:                                               ; preds = %51
  %55 = load i8, ptr %42, align 1, !tbaa !34
  store i8 %55, ptr %52, align 1, !tbaa !34
  br label %57

56:                                               ; preds = %51
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %52, ptr align 1 %42, i64 %49, i1 false)
  br label %57

57:                                               ; preds = %56, %54, %47
  %58 = load i64, ptr %48, align 8, !tbaa !47
  %59 = getelementptr inbounds i8, ptr %36, i64 -24
  store i64 %58, ptr %59, align 8, !tbaa !47
  %60 = load ptr, ptr %40, align 8, !tbaa !31
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 %58
  store i8 0, ptr %61, align 1, !tbaa !34
  %62 = load ptr, ptr %39, align 8, !tbaa !31
  br label %80

63:                                               ; preds = %28
  %64 = load ptr, ptr %40, align 8, !tbaa !31
  %65 = icmp eq ptr %64, %41
  br i1 %65, label %66, label %71

66:                                               ; preds = %63
  store ptr %42, ptr %40, align 8, !tbaa !31
  %67 = getelementptr inbounds i8, ptr %33, i64 -24
  %68 = load i64, ptr %67, align 8, !tbaa !47
  %69 = getelementptr inbounds i8, ptr %36, i64 -24
  store i64 %68, ptr %69, align 8, !tbaa !47
  %70 = load i64, ptr %43, align 8, !tbaa !34
  store i64 %70, ptr %41, align 8, !tbaa !34
  br label %79

71:                                               ; preds = %63
  %72 = load i64, ptr %41, align 8, !tbaa !34
  store ptr %42, ptr %40, align 8, !tbaa !31
  %73 = getelementptr inbounds i8, ptr %33, i64 -24
  %74 = load i64, ptr %73, align 8, !tbaa !47
  %75 = getelementptr inbounds i8, ptr %36, i64 -24
  store i64 %74, ptr %75, align 8, !tbaa !47
  %76 = load i64, ptr %43, align 8, !tbaa !34
  store i64 %76, ptr %41, align 8, !tbaa !34
  %77 = icmp eq ptr %64, null
  br i1 %77, label %79, label %78

78:                                               ; preds = %71
  store ptr %64, ptr %39, align 8, !tbaa !31
  store i64 %72, ptr %43, align 8, !tbaa !34
  br label %80

79:                                               ; preds = %71, %66
  store ptr %43, ptr %39, align 8, !tbaa !31
  br label %80

80:                                               ; preds = %45, %57, %78, %79
  %81 = phi ptr [ %62, %57 ], [ %64, %78 ], [ %43, %79 ], [ %42, %45 ]
  %82 = getelementptr inbounds i8, ptr %33, i64 -24
  store i64 0, ptr %82, align 8, !tbaa !47
  store i8 0, ptr %81, align 1, !tbaa !34
  %83 = load i64, ptr %0, align 8, !tbaa !69
  store i64 %83, ptr %6, align 8, !tbaa !69
  %84 = load ptr, ptr %1, align 8, !tbaa !69
  %85 = ptrtoint ptr %84 to i64
  %86 = sub i64 %83, %85
  %87 = sdiv exact i64 %86, 40
  %88 = load i64, ptr %5, align 8, !tbaa !71
  store i64 %88, ptr %7, align 8, !tbaa !71
  %89 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %90 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store ptr %90, ptr %89, align 8, !tbaa !46
  %91 = load ptr, ptr %12, align 8, !tbaa !31
  %92 = icmp eq ptr %91, %14
  br i1 %92, label %93, label %98

93:                                               ; preds = %80
  %94 = load i64, ptr %31, align 8, !tbaa !47
  %95 = add i64 %94, 1
  %96 = icmp eq i64 %95, 0
  br i1 %96, label %101, label %97

97:                                               ; preds = %93
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %90, ptr nonnull align 8 %14, i64 %95, i1 false)
  br label %101

98:                                               ; preds = %80
  store ptr %91, ptr %89, align 8, !tbaa !31
  %99 = load i64, ptr %14, align 8, !tbaa !34
  store i64 %99, ptr %90, align 8, !tbaa !34
  %100 = load i64, ptr %31, align 8, !tbaa !47
  br label %101

101:                                              ; preds = %93, %97, %98
  %102 = phi i64 [ -1, %93 ], [ %94, %97 ], [ %100, %98 ]
  %103 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store i64 %102, ptr %103, align 8, !tbaa !47
  store ptr %14, ptr %12, align 8, !tbaa !31
  store i64 0, ptr %31, align 8, !tbaa !47
  store i8 0, ptr %14, align 8, !tbaa !34
  invoke void @_ZSt13__adjust_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElSA_NS1_5__ops15_Iter_less_iterEEvT_T0_SK_T1_T2_(ptr dead_on_return noundef nonnull %6, i64 noundef 0, i64 noundef %87, ptr noundef nonnull %7)
          to label %104 unwind label %117

104:                                              ; preds = %101
  %105 = load ptr, ptr %89, align 8, !tbaa !31
  %106 = icmp eq ptr %105, %90
  br i1 %106, label %110, label %107

107:                                              ; preds = %104
  %108 = load i64, ptr %90, align 8, !tbaa !34
  %109 = add i64 %108, 1
  call void @_ZdlPvm(ptr noundef %105, i64 noundef %109) #33
  br label %110

110:                                              ; preds = %104, %107
  %111 = load ptr, ptr %12, align 8, !tbaa !31
  %112 = icmp eq ptr %111, %14
  br i1 %112, label %116, label %113

113:                                              ; preds = %110
  %114 = load i64, ptr %14, align 8, !tbaa !34
  %115 = add i64 %114, 1
  call void @_ZdlPvm(ptr noundef %111, i64 noundef %115) #33
  br label %116

116:                                              ; preds = %110, %113
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  ret void

117:                                              ; preds = %101
  %118 = landingpad { ptr, i32 }
          cleanup
  %119 = load ptr, ptr %89, align 8, !tbaa !31
  %120 = icmp eq ptr %119, %90
  br i1 %120, label %124, label %121

121:                                              ; preds = %117
  %122 = load i64, ptr %90, align 8, !tbaa !34
  %123 = add i64 %122, 1
  call void @_ZdlPvm(ptr noundef %119, i64 noundef %123) #33
  br label %124

124:                                              ; preds = %117, %121
  %125 = load ptr, ptr %12, align 8, !tbaa !31
  %126 = icmp eq ptr %125, %14
  br i1 %126, label %130, label %127

127:                                              ; preds = %124
  %128 = load i64, ptr %14, align 8, !tbaa !34
  %129 = add i64 %128, 1
  call void @_ZdlPvm(ptr noundef %125, i64 noundef %129) #33
  br label %130

130:                                              ; preds = %124, %127
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  resume { ptr, i32 } %118
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt13__adjust_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElSA_NS1_5__ops15_Iter_less_iterEEvT_T0_SK_T1_T2_(ptr dead_on_return noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %5 = alloca %"struct.__gnu_cxx::__ops::_Iter_less_val", align 1
  %6 = alloca %"class.std::reverse_iterator", align 8
  %7 = alloca %"struct.std::pair", align 8
  %8 = add nsw i64 %2, -1
  %9 = sdiv i64 %8, 2
  %10 = icmp slt i64 %1, %9
  br i1 %10, label %11, label %104

11:                                               ; preds = %4, %100
  %12 = phi i64 [ %53, %100 ], [ %1, %4 ]
  %13 = shl i64 %12, 1
  %14 = add i64 %13, 2
  %15 = load ptr, ptr %0, align 8, !tbaa !169, !noalias !175
  %16 = sub nuw nsw i64 -2, %13
  %17 = getelementptr inbounds %"struct.std::pair", ptr %15, i64 %16
  %18 = or disjoint i64 %13, 1
  %19 = sub nsw i64 0, %18
  %20 = getelementptr inbounds %"struct.std::pair", ptr %15, i64 %19
  %21 = getelementptr inbounds i8, ptr %17, i64 -40
  %22 = getelementptr inbounds i8, ptr %20, i64 -40
  %23 = load i64, ptr %21, align 8, !tbaa !71
  %24 = load i64, ptr %22, align 8, !tbaa !71
  %25 = icmp slt i64 %23, %24
  br i1 %25, label %51, label %26

26:                                               ; preds = %11
  %27 = icmp slt i64 %24, %23
  br i1 %27, label %52, label %28

28:                                               ; preds = %26
  %29 = getelementptr inbounds i8, ptr %17, i64 -24
  %30 = load i64, ptr %29, align 8, !tbaa !47
  %31 = getelementptr inbounds i8, ptr %20, i64 -24
  %32 = load i64, ptr %31, align 8, !tbaa !47
  %33 = tail call i64 @llvm.umin.i64(i64 %32, i64 %30)
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %42, label %35

35:                                               ; preds = %28
  %36 = getelementptr inbounds i8, ptr %20, i64 -32
  %37 = getelementptr inbounds i8, ptr %17, i64 -32
  %38 = load ptr, ptr %36, align 8, !tbaa !31
  %39 = load ptr, ptr %37, align 8, !tbaa !31
  %40 = tail call i32 @memcmp(ptr noundef %39, ptr noundef %38, i64 noundef %33) #31
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %42, label %47

42:                                               ; preds = %35, %28
  %43 = sub i64 %30, %32
  %44 = tail call i64 @llvm.smax.i64(i64 %43, i64 -2147483648)
  %45 = tail call i64 @llvm.smin.i64(i64 %44, i64 2147483647)
  %46 = trunc nsw i64 %45 to i32
  br label %47

47:                                               ; preds = %35, %42
  %48 = phi i32 [ %40, %35 ], [ %46, %42 ]
  %49 = freeze i32 %48
  %50 = icmp slt i32 %49, 0
  br i1 %50, label %51, label %52

51:                                               ; preds = %11, %47
  br label %52

52:                                               ; preds = %26, %47, %51
  %53 = phi i64 [ %18, %51 ], [ %14, %47 ], [ %14, %26 ]
  %54 = sub i64 0, %53
  %55 = getelementptr inbounds %"struct.std::pair", ptr %15, i64 %54
  %56 = getelementptr inbounds i8, ptr %55, i64 -40
  %57 = sub i64 0, %12
  %58 = getelementptr inbounds %"struct.std::pair", ptr %15, i64 %57
  %59 = getelementptr inbounds i8, ptr %58, i64 -40
  %60 = load i64, ptr %56, align 8, !tbaa !9
  store i64 %60, ptr %59, align 8, !tbaa !71
  %61 = getelementptr inbounds i8, ptr %55, i64 -32
  %62 = getelementptr inbounds i8, ptr %58, i64 -32
  %63 = getelementptr inbounds i8, ptr %58, i64 -16
  %64 = load ptr, ptr %61, align 8, !tbaa !31
  %65 = getelementptr inbounds i8, ptr %55, i64 -16
  %66 = icmp eq ptr %64, %65
  br i1 %66, label %67, label %85

67:                                               ; preds = %52
  %68 = icmp eq i64 %12, %53
  br i1 %68, label %100, label %69, !prof !137

69:                                               ; preds = %67
  %70 = getelementptr inbounds i8, ptr %55, i64 -24
  %71 = load i64, ptr %70, align 8, !tbaa !47
  %72 = icmp eq i64 %71, 0
  br i1 %72, label %79, label %73

73:                                               ; preds = %69
  %74 = load ptr, ptr %62, align 8, !tbaa !31
  %75 = icmp eq i64 %71, 1
  br i1 %75, label %76, label %78

76:                                               ; preds = %73
  %77 = load i8, ptr %64, align 1, !tbaa !34
  store i8 %77, ptr %74, align 1, !tbaa !34
  br label %79

78:                                               ; preds = %73
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %74, ptr align 1 %64, i64 %71, i1 false)
  br label %79

79:                                               ; preds = %78, %76, %69
  %80 = load i64, ptr %70, align 8, !tbaa !47
  %81 = getelementptr inbounds i8, ptr %58, i64 -24
  store i64 %80, ptr %81, align 8, !tbaa !47
  %82 = load ptr, ptr %62, align 8, !tbaa !31
  %83 = getelementptr inbounds nuw i8, ptr %82, i64 %80
  store i8 0, ptr %83, align 1, !tbaa !34
  %84 = load ptr, ptr %61, align 8, !tbaa !31
  br label %100

85:                                               ; preds = %52
  %86 = load ptr, ptr %62, align 8, !tbaa !31
  %87 = icmp eq ptr %86, %63
  br i1 %87, label %88, label %92

88:                                               ; preds = %85
  store ptr %64, ptr %62, align 8, !tbaa !31
  %89 = getelementptr inbounds i8, ptr %55, i64 -24
  %90 = getelementptr inbounds i8, ptr %58, i64 -24
  %91 = load <2 x i64>, ptr %89, align 8, !tbaa !34
  store <2 x i64> %91, ptr %90, align 8, !tbaa !34
  br label %99

92:                                               ; preds = %85
  %93 = load i64, ptr %63, align 8, !tbaa !34
  store ptr %64, ptr %62, align 8, !tbaa !31
  %94 = getelementptr inbounds i8, ptr %55, i64 -24
  %95 = getelementptr inbounds i8, ptr %58, i64 -24
  %96 = load <2 x i64>, ptr %94, align 8, !tbaa !34
  store <2 x i64> %96, ptr %95, align 8, !tbaa !34
  %97 = icmp eq ptr %86, null
  br i1 %97, label %99, label %98

98:                                               ; preds = %92
  store ptr %86, ptr %61, align 8, !tbaa !31
  store i64 %93, ptr %65, align 8, !tbaa !34
  br label %100

99:                                               ; preds = %92, %88
  store ptr %65, ptr %61, align 8, !tbaa !31
  br label %100

100:                                              ; preds = %67, %79, %98, %99
  %101 = phi ptr [ %84, %79 ], [ %86, %98 ], [ %65, %99 ], [ %64, %67 ]
  %102 = getelementptr inbounds i8, ptr %55, i64 -24
  store i64 0, ptr %102, align 8, !tbaa !47
  store i8 0, ptr %101, align 1, !tbaa !34
  %103 = icmp slt i64 %53, %9
  br i1 %103, label %11, label %104, !llvm.loop !178

104:                                              ; preds = %100, %4
  %105 = phi i64 [ %1, %4 ], [ %53, %100 ]
  %106 = and i64 %2, 1
  %107 = icmp eq i64 %106, 0
  br i1 %107, label %108, label %165

108:                                              ; preds = %104
  %109 = add nsw i64 %2, -2
  %110 = ashr exact i64 %109, 1
  %111 = icmp eq i64 %105, %110
  br i1 %111, label %112, label %165

112:                                              ; preds = %108
  %113 = shl nsw i64 %105, 1
  %114 = or disjoint i64 %113, 1
  %115 = load ptr, ptr %0, align 8, !tbaa !169, !noalias !179
  %116 = sub nsw i64 0, %114
  %117 = getelementptr inbounds %"struct.std::pair", ptr %115, i64 %116
  %118 = getelementptr inbounds i8, ptr %117, i64 -40
  %119 = sub nsw i64 0, %105
  %120 = getelementptr inbounds %"struct.std::pair", ptr %115, i64 %119
  %121 = getelementptr inbounds i8, ptr %120, i64 -40
  %122 = load i64, ptr %118, align 8, !tbaa !9
  store i64 %122, ptr %121, align 8, !tbaa !71
  %123 = getelementptr inbounds i8, ptr %117, i64 -32
  %124 = getelementptr inbounds i8, ptr %120, i64 -32
  %125 = getelementptr inbounds i8, ptr %120, i64 -16
  %126 = load ptr, ptr %123, align 8, !tbaa !31
  %127 = getelementptr inbounds i8, ptr %117, i64 -16
  %128 = icmp eq ptr %126, %127
  br i1 %128, label %129, label %147

129:                                              ; preds = %112
  %130 = icmp eq i64 %105, %114
  br i1 %130, label %162, label %131, !prof !137

131:                                              ; preds = %129
  %132 = getelementptr inbounds i8, ptr %117, i64 -24
  %133 = load i64, ptr %132, align 8, !tbaa !47
  %134 = icmp eq i64 %133, 0
  br i1 %134, label %141, label %135

135:                                              ; preds = %131
  %136 = load ptr, ptr %124, align 8, !tbaa !31
  %137 = icmp eq i64 %133, 1
  br i1 %137, label %138, label %140

138:                                              ; preds = %135
  %139 = load i8, ptr %126, align 1, !tbaa !34
  store i8 %139, ptr %136, align 1, !tbaa !34
  br label %141

140:                                              ; preds = %135
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %136, ptr align 1 %126, i64 %133, i1 false)
  br label %141

141:                                              ; preds = %140, %138, %131
  %142 = load i64, ptr %132, align 8, !tbaa !47
  %143 = getelementptr inbounds i8, ptr %120, i64 -24
  store i64 %142, ptr %143, align 8, !tbaa !47
  %144 = load ptr, ptr %124, align 8, !tbaa !31
  %145 = getelementptr inbounds nuw i8, ptr %144, i64 %142
  store i8 0, ptr %145, align 1, !tbaa !34
  %146 = load ptr, ptr %123, align 8, !tbaa !31
  br label %162

147:                                              ; preds = %112
  %148 = load ptr, ptr %124, align 8, !tbaa !31
  %149 = icmp eq ptr %148, %125
  br i1 %149, label %150, label %154

150:                                              ; preds = %147
  store ptr %126, ptr %124, align 8, !tbaa !31
  %151 = getelementptr inbounds i8, ptr %117, i64 -24
  %152 = getelementptr inbounds i8, ptr %120, i64 -24
  %153 = load <2 x i64>, ptr %151, align 8, !tbaa !34
  store <2 x i64> %153, ptr %152, align 8, !tbaa !34
  br label %161

154:                                              ; preds = %147
  %155 = load i64, ptr %125, align 8, !tbaa !34
  store ptr %126, ptr %124, align 8, !tbaa !31
  %156 = getelementptr inbounds i8, ptr %117, i64 -24
  %157 = getelementptr inbounds i8, ptr %120, i64 -24
  %158 = load <2 x i64>, ptr %156, align 8, !tbaa !34
  store <2 x i64> %158, ptr %157, align 8, !tbaa !34
  %159 = icmp eq ptr %148, null
  br i1 %159, label %161, label %160

160:                                              ; preds = %154
  store ptr %148, ptr %123, align 8, !tbaa !31
  store i64 %155, ptr %127, align 8, !tbaa !34
  br label %162

161:                                              ; preds = %154, %150
  store ptr %127, ptr %123, align 8, !tbaa !31
  br label %162

162:                                              ; preds = %129, %141, %160, %161
  %163 = phi ptr [ %146, %141 ], [ %148, %160 ], [ %127, %161 ], [ %126, %129 ]
  %164 = getelementptr inbounds i8, ptr %117, i64 -24
  store i64 0, ptr %164, align 8, !tbaa !47
  store i8 0, ptr %163, align 1, !tbaa !34
  br label %165

165:                                              ; preds = %162, %108, %104
  %166 = phi i64 [ %114, %162 ], [ %105, %108 ], [ %105, %104 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #31
  %167 = load i64, ptr %0, align 8, !tbaa !69
  store i64 %167, ptr %6, align 8, !tbaa !69
  %168 = load i64, ptr %3, align 8, !tbaa !71
  store i64 %168, ptr %7, align 8, !tbaa !71
  %169 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %170 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %171 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store ptr %171, ptr %169, align 8, !tbaa !46
  %172 = load ptr, ptr %170, align 8, !tbaa !31
  %173 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %174 = icmp eq ptr %172, %173
  br i1 %174, label %175, label %181

175:                                              ; preds = %165
  %176 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %177 = load i64, ptr %176, align 8, !tbaa !47
  %178 = add i64 %177, 1
  %179 = icmp eq i64 %178, 0
  br i1 %179, label %185, label %180

180:                                              ; preds = %175
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %171, ptr nonnull align 8 %173, i64 %178, i1 false)
  br label %185

181:                                              ; preds = %165
  store ptr %172, ptr %169, align 8, !tbaa !31
  %182 = load i64, ptr %173, align 8, !tbaa !34
  store i64 %182, ptr %171, align 8, !tbaa !34
  %183 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %184 = load i64, ptr %183, align 8, !tbaa !47
  br label %185

185:                                              ; preds = %175, %180, %181
  %186 = phi i64 [ -1, %175 ], [ %177, %180 ], [ %184, %181 ]
  %187 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %188 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store i64 %186, ptr %188, align 8, !tbaa !47
  store ptr %173, ptr %170, align 8, !tbaa !31
  store i64 0, ptr %187, align 8, !tbaa !47
  store i8 0, ptr %173, align 8, !tbaa !34
  invoke void @_ZSt11__push_heapISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEElSA_NS1_5__ops14_Iter_less_valEEvT_T0_SK_T1_RT2_(ptr dead_on_return noundef nonnull %6, i64 noundef %166, i64 noundef %1, ptr noundef nonnull %7, ptr noundef nonnull align 1 dereferenceable(1) %5)
          to label %189 unwind label %196

189:                                              ; preds = %185
  %190 = load ptr, ptr %169, align 8, !tbaa !31
  %191 = icmp eq ptr %190, %171
  br i1 %191, label %195, label %192

192:                                              ; preds = %189
  %193 = load i64, ptr %171, align 8, !tbaa !34
  %194 = add i64 %193, 1
  call void @_ZdlPvm(ptr noundef %190, i64 noundef %194) #33
  br label %195

195:                                              ; preds = %189, %192
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  ret void

196:                                              ; preds = %185
  %197 = landingpad { ptr, i32 }
          cleanup
  %198 = load ptr, ptr %169, align 8, !tbaa !31
  %199 = icmp eq ptr %198, %171
  br i1 %199, label %203, label %200

200:                                              ; preds = %196
  %201 = load i64, ptr %171, align 8, !tbaa !34
  %202 = add i64 %201, 1
  call void @_ZdlPvm(ptr noundef %198, i64 noundef %202) #33
  br label %203

203:                                              ; preds = %196, %200
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #31
  resume { ptr, i32 } %197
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
  %14 = load ptr, ptr %0, align 8, !tbaa !169, !noalias !182
  %15 = sub nsw i64 0, %13
  %16 = getelementptr inbounds %"struct.std::pair", ptr %14, i64 %15
  %17 = getelementptr inbounds i8, ptr %16, i64 -40
  %18 = load i64, ptr %17, align 8, !tbaa !71
  %19 = load i64, ptr %3, align 8, !tbaa !71
  %20 = icmp slt i64 %18, %19
  br i1 %20, label %43, label %21

21:                                               ; preds = %10
  %22 = icmp slt i64 %19, %18
  br i1 %22, label %90, label %23

23:                                               ; preds = %21
  %24 = getelementptr inbounds i8, ptr %16, i64 -24
  %25 = load i64, ptr %24, align 8, !tbaa !47
  %26 = load i64, ptr %8, align 8, !tbaa !47
  %27 = tail call i64 @llvm.umin.i64(i64 %26, i64 %25)
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %35, label %29

29:                                               ; preds = %23
  %30 = getelementptr inbounds i8, ptr %16, i64 -32
  %31 = load ptr, ptr %9, align 8, !tbaa !31
  %32 = load ptr, ptr %30, align 8, !tbaa !31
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
  store i64 %18, ptr %46, align 8, !tbaa !71
  %47 = getelementptr inbounds i8, ptr %16, i64 -32
  %48 = getelementptr inbounds i8, ptr %45, i64 -32
  %49 = getelementptr inbounds i8, ptr %45, i64 -16
  %50 = load ptr, ptr %47, align 8, !tbaa !31
  %51 = getelementptr inbounds i8, ptr %16, i64 -16
  %52 = icmp eq ptr %50, %51
  br i1 %52, label %53, label %71

53:                                               ; preds = %43
  %54 = icmp eq i64 %11, %13
  br i1 %54, label %86, label %55, !prof !137

55:                                               ; preds = %53
  %56 = getelementptr inbounds i8, ptr %16, i64 -24
  %57 = load i64, ptr %56, align 8, !tbaa !47
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %65, label %59

59:                                               ; preds = %55
  %60 = load ptr, ptr %48, align 8, !tbaa !31
  %61 = icmp eq i64 %57, 1
  br i1 %61, label %62, label %64

62:                                               ; preds = %59
  %63 = load i8, ptr %50, align 1, !tbaa !34
  store i8 %63, ptr %60, align 1, !tbaa !34
  br label %65

64:                                               ; preds = %59
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %60, ptr align 1 %50, i64 %57, i1 false)
  br label %65

65:                                               ; preds = %64, %62, %55
  %66 = load i64, ptr %56, align 8, !tbaa !47
  %67 = getelementptr inbounds i8, ptr %45, i64 -24
  store i64 %66, ptr %67, align 8, !tbaa !47
  %68 = load ptr, ptr %48, align 8, !tbaa !31
  %69 = getelementptr inbounds nuw i8, ptr %68, i64 %66
  store i8 0, ptr %69, align 1, !tbaa !34
  %70 = load ptr, ptr %47, align 8, !tbaa !31
  br label %86

71:                                               ; preds = %43
  %72 = load ptr, ptr %48, align 8, !tbaa !31
  %73 = icmp eq ptr %72, %49
  br i1 %73, label %74, label %78

74:                                               ; preds = %71
  store ptr %50, ptr %48, align 8, !tbaa !31
  %75 = getelementptr inbounds i8, ptr %16, i64 -24
  %76 = getelementptr inbounds i8, ptr %45, i64 -24
  %77 = load <2 x i64>, ptr %75, align 8, !tbaa !34
  store <2 x i64> %77, ptr %76, align 8, !tbaa !34
  br label %85

78:                                               ; preds = %71
  %79 = load i64, ptr %49, align 8, !tbaa !34
  store ptr %50, ptr %48, align 8, !tbaa !31
  %80 = getelementptr inbounds i8, ptr %16, i64 -24
  %81 = getelementptr inbounds i8, ptr %45, i64 -24
  %82 = load <2 x i64>, ptr %80, align 8, !tbaa !34
  store <2 x i64> %82, ptr %81, align 8, !tbaa !34
  %83 = icmp eq ptr %72, null
  br i1 %83, label %85, label %84

84:                                               ; preds = %78
  store ptr %72, ptr %47, align 8, !tbaa !31
  store i64 %79, ptr %51, align 8, !tbaa !34
  br label %86

85:                                               ; preds = %78, %74
  store ptr %51, ptr %47, align 8, !tbaa !31
  br label %86

86:                                               ; preds = %53, %65, %84, %85
  %87 = phi ptr [ %70, %65 ], [ %72, %84 ], [ %51, %85 ], [ %50, %53 ]
  %88 = getelementptr inbounds i8, ptr %16, i64 -24
  store i64 0, ptr %88, align 8, !tbaa !47
  store i8 0, ptr %87, align 1, !tbaa !34
  %89 = icmp sgt i64 %13, %2
  br i1 %89, label %10, label %90, !llvm.loop !185

90:                                               ; preds = %40, %86, %21, %5
  %91 = phi i64 [ %1, %5 ], [ %11, %21 ], [ %13, %86 ], [ %11, %40 ]
  %92 = load ptr, ptr %0, align 8, !tbaa !169, !noalias !186
  %93 = sub i64 0, %91
  %94 = getelementptr inbounds %"struct.std::pair", ptr %92, i64 %93
  %95 = getelementptr inbounds i8, ptr %94, i64 -40
  %96 = load i64, ptr %3, align 8, !tbaa !9
  store i64 %96, ptr %95, align 8, !tbaa !71
  %97 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %98 = getelementptr inbounds i8, ptr %94, i64 -32
  %99 = getelementptr inbounds i8, ptr %94, i64 -16
  %100 = load ptr, ptr %97, align 8, !tbaa !31
  %101 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %102 = icmp eq ptr %100, %101
  br i1 %102, label %103, label %121

103:                                              ; preds = %90
  %104 = icmp eq ptr %3, %95
  br i1 %104, label %138, label %105, !prof !137

105:                                              ; preds = %103
  %106 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %107 = load i64, ptr %106, align 8, !tbaa !47
  %108 = icmp eq i64 %107, 0
  br i1 %108, label %115, label %109

109:                                              ; preds = %105
  %110 = load ptr, ptr %98, align 8, !tbaa !31
  %111 = icmp eq i64 %107, 1
  br i1 %111, label %112, label %114

112:                                              ; preds = %109
  %113 = load i8, ptr %100, align 1, !tbaa !34
  store i8 %113, ptr %110, align 1, !tbaa !34
  br label %115

114:                                              ; preds = %109
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %110, ptr align 1 %100, i64 %107, i1 false)
  br label %115

115:                                              ; preds = %114, %112, %105
  %116 = load i64, ptr %106, align 8, !tbaa !47
  %117 = getelementptr inbounds i8, ptr %94, i64 -24
  store i64 %116, ptr %117, align 8, !tbaa !47
  %118 = load ptr, ptr %98, align 8, !tbaa !31
  %119 = getelementptr inbounds nuw i8, ptr %118, i64 %116
  store i8 0, ptr %119, align 1, !tbaa !34
  %120 = load ptr, ptr %97, align 8, !tbaa !31
  br label %138

121:                                              ; preds = %90
  %122 = load ptr, ptr %98, align 8, !tbaa !31
  %123 = icmp eq ptr %122, %99
  br i1 %123, label %124, label %129

124:                                              ; preds = %121
  store ptr %100, ptr %98, align 8, !tbaa !31
  %125 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %126 = load i64, ptr %125, align 8, !tbaa !47
  %127 = getelementptr inbounds i8, ptr %94, i64 -24
  store i64 %126, ptr %127, align 8, !tbaa !47
  %128 = load i64, ptr %101, align 8, !tbaa !34
  store i64 %128, ptr %99, align 8, !tbaa !34
  br label %137

129:                                              ; preds = %121
  %130 = load i64, ptr %99, align 8, !tbaa !34
  store ptr %100, ptr %98, align 8, !tbaa !31
  %131 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %132 = load i64, ptr %131, align 8, !tbaa !47
  %133 = getelementptr inbounds i8, ptr %94, i64 -24
  store i64 %132, ptr %133, align 8, !tbaa !47
  %134 = load i64, ptr %101, align 8, !tbaa !34
  store i64 %134, ptr %99, align 8, !tbaa !34
  %135 = icmp eq ptr %122, null
  br i1 %135, label %137, label %136

136:                                              ; preds = %129
  store ptr %122, ptr %97, align 8, !tbaa !31
  store i64 %130, ptr %101, align 8, !tbaa !34
  br label %138

137:                                              ; preds = %129, %124
  store ptr %101, ptr %97, align 8, !tbaa !31
  br label %138

138:                                              ; preds = %103, %115, %136, %137
  %139 = phi ptr [ %120, %115 ], [ %122, %136 ], [ %101, %137 ], [ %100, %103 ]
  %140 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i64 0, ptr %140, align 8, !tbaa !47
  store i8 0, ptr %139, align 1, !tbaa !34
  ret void
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt22__move_median_to_firstISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_SJ_SJ_T0_(ptr dead_on_return noundef %0, ptr dead_on_return noundef %1, ptr dead_on_return noundef %2, ptr dead_on_return noundef %3) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %5 = load i64, ptr %1, align 8, !tbaa !69
  %6 = load i64, ptr %2, align 8, !tbaa !69
  %7 = inttoptr i64 %5 to ptr
  %8 = getelementptr inbounds i8, ptr %7, i64 -40
  %9 = inttoptr i64 %6 to ptr
  %10 = getelementptr inbounds i8, ptr %9, i64 -40
  %11 = load i64, ptr %8, align 8, !tbaa !71
  %12 = load i64, ptr %10, align 8, !tbaa !71
  %13 = icmp slt i64 %11, %12
  br i1 %13, label %38, label %14

14:                                               ; preds = %4
  %15 = icmp slt i64 %12, %11
  br i1 %15, label %109, label %16

16:                                               ; preds = %14
  %17 = getelementptr inbounds i8, ptr %7, i64 -24
  %18 = load i64, ptr %17, align 8, !tbaa !47
  %19 = getelementptr inbounds i8, ptr %9, i64 -24
  %20 = load i64, ptr %19, align 8, !tbaa !47
  %21 = tail call i64 @llvm.umin.i64(i64 %20, i64 %18)
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %30, label %23

23:                                               ; preds = %16
  %24 = getelementptr inbounds i8, ptr %9, i64 -32
  %25 = getelementptr inbounds i8, ptr %7, i64 -32
  %26 = load ptr, ptr %24, align 8, !tbaa !31
  %27 = load ptr, ptr %25, align 8, !tbaa !31
  %28 = tail call i32 @memcmp(ptr noundef %27, ptr noundef %26, i64 noundef %21) #31
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %30, label %35

30:                                               ; preds = %23, %16
  %31 = sub i64 %18, %20
  %32 = tail call i64 @llvm.smax.i64(i64 %31, i64 -2147483648)
  %33 = tail call i64 @llvm.smin.i64(i64 %32, i64 2147483647)
  %34 = trunc nsw i64 %33 to i32
  br label %35

35:                                               ; preds = %23, %30
  %36 = phi i32 [ %28, %23 ], [ %34, %30 ]
  %37 = icmp slt i32 %36, 0
  br i1 %37, label %38, label %109

38:                                               ; preds = %4, %35
  %39 = load i64, ptr %3, align 8, !tbaa !69
  %40 = inttoptr i64 %39 to ptr
  %41 = getelementptr inbounds i8, ptr %40, i64 -40
  %42 = load i64, ptr %41, align 8, !tbaa !71
  %43 = icmp slt i64 %12, %42
  br i1 %43, label %68, label %44

44:                                               ; preds = %38
  %45 = icmp slt i64 %42, %12
  br i1 %45, label %73, label %46

46:                                               ; preds = %44
  %47 = getelementptr inbounds i8, ptr %9, i64 -24
  %48 = load i64, ptr %47, align 8, !tbaa !47
  %49 = getelementptr inbounds i8, ptr %40, i64 -24
  %50 = load i64, ptr %49, align 8, !tbaa !47
  %51 = tail call i64 @llvm.umin.i64(i64 %50, i64 %48)
  %52 = icmp eq i64 %51, 0
  br i1 %52, label %60, label %53

53:                                               ; preds = %46
  %54 = getelementptr inbounds i8, ptr %40, i64 -32
  %55 = getelementptr inbounds i8, ptr %9, i64 -32
  %56 = load ptr, ptr %54, align 8, !tbaa !31
  %57 = load ptr, ptr %55, align 8, !tbaa !31
  %58 = tail call i32 @memcmp(ptr noundef %57, ptr noundef %56, i64 noundef %51) #31
  %59 = icmp eq i32 %58, 0
  br i1 %59, label %60, label %65

60:                                               ; preds = %53, %46
  %61 = sub i64 %48, %50
  %62 = tail call i64 @llvm.smax.i64(i64 %61, i64 -2147483648)
  %63 = tail call i64 @llvm.smin.i64(i64 %62, i64 2147483647)
  %64 = trunc nsw i64 %63 to i32
  br label %65

65:                                               ; preds = %53, %60
  %66 = phi i32 [ %58, %53 ], [ %64, %60 ]
  %67 = icmp slt i32 %66, 0
  br i1 %67, label %68, label %73

68:                                               ; preds = %38, %65
  %69 = load i64, ptr %0, align 8, !tbaa !69
  %70 = inttoptr i64 %69 to ptr
  %71 = getelementptr inbounds i8, ptr %70, i64 -40
  %72 = load i64, ptr %71, align 8, !tbaa !9
  store i64 %12, ptr %71, align 8, !tbaa !9
  store i64 %72, ptr %10, align 8, !tbaa !9
  br label %180

73:                                               ; preds = %44, %65
  %74 = icmp slt i64 %11, %42
  br i1 %74, label %99, label %75

75:                                               ; preds = %73
  %76 = icmp slt i64 %42, %11
  br i1 %76, label %104, label %77

77:                                               ; preds = %75
  %78 = getelementptr inbounds i8, ptr %7, i64 -24
  %79 = load i64, ptr %78, align 8, !tbaa !47
  %80 = getelementptr inbounds i8, ptr %40, i64 -24
  %81 = load i64, ptr %80, align 8, !tbaa !47
  %82 = tail call i64 @llvm.umin.i64(i64 %81, i64 %79)
  %83 = icmp eq i64 %82, 0
  br i1 %83, label %91, label %84

84:                                               ; preds = %77
  %85 = getelementptr inbounds i8, ptr %40, i64 -32
  %86 = getelementptr inbounds i8, ptr %7, i64 -32
  %87 = load ptr, ptr %85, align 8, !tbaa !31
  %88 = load ptr, ptr %86, align 8, !tbaa !31
  %89 = tail call i32 @memcmp(ptr noundef %88, ptr noundef %87, i64 noundef %82) #31
  %90 = icmp eq i32 %89, 0
  br i1 %90, label %91, label %96

91:                                               ; preds = %84, %77
  %92 = sub i64 %79, %81
  %93 = tail call i64 @llvm.smax.i64(i64 %92, i64 -2147483648)
  %94 = tail call i64 @llvm.smin.i64(i64 %93, i64 2147483647)
  %95 = trunc nsw i64 %94 to i32
  br label %96

96:                                               ; preds = %84, %91
  %97 = phi i32 [ %89, %84 ], [ %95, %91 ]
  %98 = icmp slt i32 %97, 0
  br i1 %98, label %99, label %104

99:                                               ; preds = %73, %96
  %100 = load i64, ptr %0, align 8, !tbaa !69
  %101 = inttoptr i64 %100 to ptr
  %102 = getelementptr inbounds i8, ptr %101, i64 -40
  %103 = load i64, ptr %102, align 8, !tbaa !9
  store i64 %42, ptr %102, align 8, !tbaa !9
  store i64 %103, ptr %41, align 8, !tbaa !9
  br label %180

104:                                              ; preds = %75, %96
  %105 = load i64, ptr %0, align 8, !tbaa !69
  %106 = inttoptr i64 %105 to ptr
  %107 = getelementptr inbounds i8, ptr %106, i64 -40
  %108 = load i64, ptr %107, align 8, !tbaa !9
  store i64 %11, ptr %107, align 8, !tbaa !9
  store i64 %108, ptr %8, align 8, !tbaa !9
  br label %180

109:                                              ; preds = %14, %35
  %110 = load i64, ptr %3, align 8, !tbaa !69
  %111 = inttoptr i64 %110 to ptr
  %112 = getelementptr inbounds i8, ptr %111, i64 -40
  %113 = load i64, ptr %112, align 8, !tbaa !71
  %114 = icmp slt i64 %11, %113
  br i1 %114, label %139, label %115

115:                                              ; preds = %109
  %116 = icmp slt i64 %113, %11
  br i1 %116, label %144, label %117

117:                                              ; preds = %115
  %118 = getelementptr inbounds i8, ptr %7, i64 -24
  %119 = load i64, ptr %118, align 8, !tbaa !47
  %120 = getelementptr inbounds i8, ptr %111, i64 -24
  %121 = load i64, ptr %120, align 8, !tbaa !47
  %122 = tail call i64 @llvm.umin.i64(i64 %121, i64 %119)
  %123 = icmp eq i64 %122, 0
  br i1 %123, label %131, label %124

124:                                              ; preds = %117
  %125 = getelementptr inbounds i8, ptr %111, i64 -32
  %126 = getelementptr inbounds i8, ptr %7, i64 -32
  %127 = load ptr, ptr %125, align 8, !tbaa !31
  %128 = load ptr, ptr %126, align 8, !tbaa !31
  %129 = tail call i32 @memcmp(ptr noundef %128, ptr noundef %127, i64 noundef %122) #31
  %130 = icmp eq i32 %129, 0
  br i1 %130, label %131, label %136

131:                                              ; preds = %124, %117
  %132 = sub i64 %119, %121
  %133 = tail call i64 @llvm.smax.i64(i64 %132, i64 -2147483648)
  %134 = tail call i64 @llvm.smin.i64(i64 %133, i64 2147483647)
  %135 = trunc nsw i64 %134 to i32
  br label %136

136:                                              ; preds = %124, %131
  %137 = phi i32 [ %129, %124 ], [ %135, %131 ]
  %138 = icmp slt i32 %137, 0
  br i1 %138, label %139, label %144

139:                                              ; preds = %109, %136
  %140 = load i64, ptr %0, align 8, !tbaa !69
  %141 = inttoptr i64 %140 to ptr
  %142 = getelementptr inbounds i8, ptr %141, i64 -40
  %143 = load i64, ptr %142, align 8, !tbaa !9
  store i64 %11, ptr %142, align 8, !tbaa !9
  store i64 %143, ptr %8, align 8, !tbaa !9
  br label %180

144:                                              ; preds = %115, %136
  %145 = icmp slt i64 %12, %113
  br i1 %145, label %170, label %146

146:                                              ; preds = %144
  %147 = icmp slt i64 %113, %12
  br i1 %147, label %175, label %148

148:                                              ; preds = %146
  %149 = getelementptr inbounds i8, ptr %9, i64 -24
  %150 = load i64, ptr %149, align 8, !tbaa !47
  %151 = getelementptr inbounds i8, ptr %111, i64 -24
  %152 = load i64, ptr %151, align 8, !tbaa !47
  %153 = tail call i64 @llvm.umin.i64(i64 %152, i64 %150)
  %154 = icmp eq i64 %153, 0
  br i1 %154, label %162, label %155

155:                                              ; preds = %148
  %156 = getelementptr inbounds i8, ptr %111, i64 -32
  %157 = getelementptr inbounds i8, ptr %9, i64 -32
  %158 = load ptr, ptr %156, align 8, !tbaa !31
  %159 = load ptr, ptr %157, align 8, !tbaa !31
  %160 = tail call i32 @memcmp(ptr noundef %159, ptr noundef %158, i64 noundef %153) #31
  %161 = icmp eq i32 %160, 0
  br i1 %161, label %162, label %167

162:                                              ; preds = %155, %148
  %163 = sub i64 %150, %152
  %164 = tail call i64 @llvm.smax.i64(i64 %163, i64 -2147483648)
  %165 = tail call i64 @llvm.smin.i64(i64 %164, i64 2147483647)
  %166 = trunc nsw i64 %165 to i32
  br label %167

167:                                              ; preds = %155, %162
  %168 = phi i32 [ %160, %155 ], [ %166, %162 ]
  %169 = icmp slt i32 %168, 0
  br i1 %169, label %170, label %175

170:                                              ; preds = %144, %167
  %171 = load i64, ptr %0, align 8, !tbaa !69
  %172 = inttoptr i64 %171 to ptr
  %173 = getelementptr inbounds i8, ptr %172, i64 -40
  %174 = load i64, ptr %173, align 8, !tbaa !9
  store i64 %113, ptr %173, align 8, !tbaa !9
  store i64 %174, ptr %112, align 8, !tbaa !9
  br label %180

175:                                              ; preds = %146, %167
  %176 = load i64, ptr %0, align 8, !tbaa !69
  %177 = inttoptr i64 %176 to ptr
  %178 = getelementptr inbounds i8, ptr %177, i64 -40
  %179 = load i64, ptr %178, align 8, !tbaa !9
  store i64 %12, ptr %178, align 8, !tbaa !9
  store i64 %179, ptr %10, align 8, !tbaa !9
  br label %180

180:                                              ; preds = %139, %175, %170, %68, %104, %99
  %181 = phi ptr [ %141, %139 ], [ %177, %175 ], [ %172, %170 ], [ %70, %68 ], [ %106, %104 ], [ %101, %99 ]
  %182 = phi ptr [ %7, %139 ], [ %9, %175 ], [ %111, %170 ], [ %9, %68 ], [ %7, %104 ], [ %40, %99 ]
  %183 = getelementptr inbounds i8, ptr %181, i64 -32
  %184 = getelementptr inbounds i8, ptr %182, i64 -32
  tail call void @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE4swapERS4_(ptr noundef nonnull align 8 dereferenceable(32) %183, ptr noundef nonnull align 8 dereferenceable(32) %184) #31
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZSt21__unguarded_partitionISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEET_SJ_SJ_SJ_T0_(ptr dead_on_unwind noalias writable sret(%"class.std::reverse_iterator") align 8 %0, ptr dead_on_return noundef %1, ptr dead_on_return noundef %2, ptr dead_on_return noundef %3) local_unnamed_addr #8 comdat personality ptr @__gxx_personality_v0 {
  %5 = load i64, ptr %1, align 8
  %6 = inttoptr i64 %5 to ptr
  br label %7

7:                                                ; preds = %40, %4
  %8 = phi ptr [ %6, %4 ], [ %42, %40 ]
  %9 = load i64, ptr %3, align 8, !tbaa !69
  %10 = getelementptr inbounds i8, ptr %8, i64 -40
  %11 = inttoptr i64 %9 to ptr
  %12 = getelementptr inbounds i8, ptr %11, i64 -40
  %13 = load i64, ptr %10, align 8, !tbaa !71
  %14 = load i64, ptr %12, align 8, !tbaa !71
  %15 = icmp slt i64 %13, %14
  br i1 %15, label %40, label %16

16:                                               ; preds = %7
  %17 = icmp slt i64 %14, %13
  br i1 %17, label %43, label %18

18:                                               ; preds = %16
  %19 = getelementptr inbounds i8, ptr %8, i64 -24
  %20 = load i64, ptr %19, align 8, !tbaa !47
  %21 = getelementptr inbounds i8, ptr %11, i64 -24
  %22 = load i64, ptr %21, align 8, !tbaa !47
  %23 = tail call i64 @llvm.umin.i64(i64 %22, i64 %20)
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %32, label %25

25:                                               ; preds = %18
  %26 = getelementptr inbounds i8, ptr %11, i64 -32
  %27 = getelementptr inbounds i8, ptr %8, i64 -32
  %28 = load ptr, ptr %26, align 8, !tbaa !31
  %29 = load ptr, ptr %27, align 8, !tbaa !31
  %30 = tail call i32 @memcmp(ptr noundef %29, ptr noundef %28, i64 noundef %23) #31
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %32, label %37

32:                                               ; preds = %25, %18
  %33 = sub i64 %20, %22
  %34 = tail call i64 @llvm.smax.i64(i64 %33, i64 -2147483648)
  %35 = tail call i64 @llvm.smin.i64(i64 %34, i64 2147483647)
  %36 = trunc nsw i64 %35 to i32
  br label %37

37:                                               ; preds = %25, %32
  %38 = phi i32 [ %30, %25 ], [ %36, %32 ]
  %39 = icmp slt i32 %38, 0
  br i1 %39, label %40, label %43

40:                                               ; preds = %37, %7, %84
  %41 = phi ptr [ %89, %84 ], [ %8, %7 ], [ %8, %37 ]
  %42 = getelementptr inbounds i8, ptr %41, i64 -40
  store ptr %42, ptr %1, align 8, !tbaa !169
  br label %7, !llvm.loop !189

43:                                               ; preds = %16, %37
  %44 = load ptr, ptr %2, align 8, !tbaa !169
  br label %45

45:                                               ; preds = %54, %43
  %46 = phi ptr [ %44, %43 ], [ %47, %54 ]
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 40
  store ptr %47, ptr %2, align 8, !tbaa !169
  %48 = load i64, ptr %3, align 8, !tbaa !69
  %49 = inttoptr i64 %48 to ptr
  %50 = getelementptr inbounds i8, ptr %49, i64 -40
  %51 = load i64, ptr %50, align 8, !tbaa !71
  %52 = load i64, ptr %46, align 8, !tbaa !71
  %53 = icmp slt i64 %51, %52
  br i1 %53, label %54, label %55

54:                                               ; preds = %45, %76
  br label %45, !llvm.loop !190

55:                                               ; preds = %45
  %56 = icmp slt i64 %52, %51
  br i1 %56, label %79, label %57

57:                                               ; preds = %55
  %58 = getelementptr inbounds i8, ptr %49, i64 -24
  %59 = load i64, ptr %58, align 8, !tbaa !47
  %60 = getelementptr inbounds nuw i8, ptr %46, i64 16
  %61 = load i64, ptr %60, align 8, !tbaa !47
  %62 = tail call i64 @llvm.umin.i64(i64 %61, i64 %59)
  %63 = icmp eq i64 %62, 0
  br i1 %63, label %71, label %64

64:                                               ; preds = %57
  %65 = getelementptr inbounds nuw i8, ptr %46, i64 8
  %66 = getelementptr inbounds i8, ptr %49, i64 -32
  %67 = load ptr, ptr %65, align 8, !tbaa !31
  %68 = load ptr, ptr %66, align 8, !tbaa !31
  %69 = tail call i32 @memcmp(ptr noundef %68, ptr noundef %67, i64 noundef %62) #31
  %70 = icmp eq i32 %69, 0
  br i1 %70, label %71, label %76

71:                                               ; preds = %64, %57
  %72 = sub i64 %59, %61
  %73 = tail call i64 @llvm.smax.i64(i64 %72, i64 -2147483648)
  %74 = tail call i64 @llvm.smin.i64(i64 %73, i64 2147483647)
  %75 = trunc nsw i64 %74 to i32
  br label %76

76:                                               ; preds = %64, %71
  %77 = phi i32 [ %69, %64 ], [ %75, %71 ]
  %78 = icmp slt i32 %77, 0
  br i1 %78, label %54, label %79

79:                                               ; preds = %55, %76
  %80 = load ptr, ptr %1, align 8
  %81 = icmp ult ptr %47, %80
  br i1 %81, label %84, label %82

82:                                               ; preds = %79
  %83 = ptrtoint ptr %80 to i64
  store i64 %83, ptr %0, align 8, !tbaa !69
  ret void

84:                                               ; preds = %79
  %85 = getelementptr inbounds i8, ptr %80, i64 -40
  %86 = load i64, ptr %85, align 8, !tbaa !9
  store i64 %52, ptr %85, align 8, !tbaa !9
  store i64 %86, ptr %46, align 8, !tbaa !9
  %87 = getelementptr inbounds i8, ptr %80, i64 -32
  %88 = getelementptr inbounds nuw i8, ptr %46, i64 8
  tail call void @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE4swapERS4_(ptr noundef nonnull align 8 dereferenceable(32) %87, ptr noundef nonnull align 8 dereferenceable(32) %88) #31
  %89 = load ptr, ptr %1, align 8, !tbaa !169
  br label %40
}

; Function Attrs: nounwind
declare void @_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE4swapERS4_(ptr noundef nonnull align 8 dereferenceable(32), ptr noundef nonnull align 8 dereferenceable(32)) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #22

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt16__insertion_sortISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEEvT_SJ_T0_(ptr dead_on_return noundef %0, ptr dead_on_return noundef %1) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca %"struct.std::pair", align 8
  %4 = alloca %"class.std::reverse_iterator", align 8
  %5 = load ptr, ptr %0, align 8, !tbaa !69
  %6 = load ptr, ptr %1, align 8, !tbaa !69
  %7 = icmp eq ptr %5, %6
  br i1 %7, label %181, label %8

8:                                                ; preds = %2
  %9 = getelementptr inbounds i8, ptr %5, i64 -40
  %10 = icmp eq ptr %9, %6
  br i1 %10, label %181, label %11

11:                                               ; preds = %8
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 16
  br label %15

15:                                               ; preds = %11, %178
  %16 = phi ptr [ %9, %11 ], [ %19, %178 ]
  %17 = ptrtoint ptr %16 to i64
  %18 = load i64, ptr %0, align 8, !tbaa !69
  %19 = getelementptr inbounds i8, ptr %16, i64 -40
  %20 = inttoptr i64 %18 to ptr
  %21 = getelementptr inbounds i8, ptr %20, i64 -40
  %22 = load i64, ptr %19, align 8, !tbaa !71
  %23 = load i64, ptr %21, align 8, !tbaa !71
  %24 = icmp slt i64 %22, %23
  br i1 %24, label %49, label %25

25:                                               ; preds = %15
  %26 = icmp slt i64 %23, %22
  br i1 %26, label %177, label %27

27:                                               ; preds = %25
  %28 = getelementptr inbounds i8, ptr %16, i64 -24
  %29 = load i64, ptr %28, align 8, !tbaa !47
  %30 = getelementptr inbounds i8, ptr %20, i64 -24
  %31 = load i64, ptr %30, align 8, !tbaa !47
  %32 = call i64 @llvm.umin.i64(i64 %31, i64 %29)
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %41, label %34

34:                                               ; preds = %27
  %35 = getelementptr inbounds i8, ptr %20, i64 -32
  %36 = getelementptr inbounds i8, ptr %16, i64 -32
  %37 = load ptr, ptr %35, align 8, !tbaa !31
  %38 = load ptr, ptr %36, align 8, !tbaa !31
  %39 = call i32 @memcmp(ptr noundef %38, ptr noundef %37, i64 noundef %32) #31
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %41, label %46

41:                                               ; preds = %34, %27
  %42 = sub i64 %29, %31
  %43 = call i64 @llvm.smax.i64(i64 %42, i64 -2147483648)
  %44 = call i64 @llvm.smin.i64(i64 %43, i64 2147483647)
  %45 = trunc nsw i64 %44 to i32
  br label %46

46:                                               ; preds = %34, %41
  %47 = phi i32 [ %39, %34 ], [ %45, %41 ]
  %48 = icmp slt i32 %47, 0
  br i1 %48, label %49, label %177

49:                                               ; preds = %15, %46
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #31
  store i64 %22, ptr %3, align 8, !tbaa !71
  %50 = getelementptr inbounds i8, ptr %16, i64 -32
  store ptr %13, ptr %12, align 8, !tbaa !46
  %51 = load ptr, ptr %50, align 8, !tbaa !31
  %52 = getelementptr inbounds i8, ptr %16, i64 -16
  %53 = icmp eq ptr %51, %52
  br i1 %53, label %54, label %60

54:                                               ; preds = %49
  %55 = getelementptr inbounds i8, ptr %16, i64 -24
  %56 = load i64, ptr %55, align 8, !tbaa !47
  %57 = add i64 %56, 1
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %64, label %59

59:                                               ; preds = %54
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %13, ptr nonnull align 8 %52, i64 %57, i1 false)
  br label %64

60:                                               ; preds = %49
  store ptr %51, ptr %12, align 8, !tbaa !31
  %61 = load i64, ptr %52, align 8, !tbaa !34
  store i64 %61, ptr %13, align 8, !tbaa !34
  %62 = getelementptr inbounds i8, ptr %16, i64 -24
  %63 = load i64, ptr %62, align 8, !tbaa !47
  br label %64

64:                                               ; preds = %54, %59, %60
  %65 = phi ptr [ %13, %54 ], [ %13, %59 ], [ %51, %60 ]
  %66 = phi i64 [ -1, %54 ], [ %56, %59 ], [ %63, %60 ]
  %67 = getelementptr inbounds i8, ptr %16, i64 -24
  store i64 %66, ptr %14, align 8, !tbaa !47
  store ptr %52, ptr %50, align 8, !tbaa !31
  store i64 0, ptr %67, align 8, !tbaa !47
  store i8 0, ptr %52, align 8, !tbaa !34
  %68 = load i64, ptr %0, align 8, !tbaa !69
  %69 = sub i64 %68, %17
  %70 = icmp sgt i64 %69, 0
  br i1 %70, label %71, label %128

71:                                               ; preds = %64
  %72 = udiv exact i64 %69, 40
  br label %73

73:                                               ; preds = %119, %71
  %74 = phi ptr [ %16, %71 ], [ %77, %119 ]
  %75 = phi ptr [ %19, %71 ], [ %78, %119 ]
  %76 = phi i64 [ %72, %71 ], [ %122, %119 ]
  %77 = getelementptr inbounds nuw i8, ptr %74, i64 40
  %78 = getelementptr inbounds nuw i8, ptr %75, i64 40
  %79 = load i64, ptr %74, align 8, !tbaa !9, !noalias !191
  store i64 %79, ptr %75, align 8, !tbaa !71, !noalias !191
  %80 = getelementptr inbounds nuw i8, ptr %74, i64 8
  %81 = getelementptr inbounds nuw i8, ptr %75, i64 8
  %82 = getelementptr inbounds nuw i8, ptr %75, i64 24
  %83 = load ptr, ptr %80, align 8, !tbaa !31, !noalias !191
  %84 = getelementptr inbounds nuw i8, ptr %74, i64 24
  %85 = icmp eq ptr %83, %84
  br i1 %85, label %86, label %102

86:                                               ; preds = %73
  %87 = getelementptr inbounds nuw i8, ptr %74, i64 16
  %88 = load i64, ptr %87, align 8, !tbaa !47, !noalias !191
  %89 = icmp eq i64 %88, 0
  br i1 %89, label %96, label %90

90:                                               ; preds = %86
  %91 = load ptr, ptr %81, align 8, !tbaa !31, !noalias !191
  %92 = icmp eq i64 %88, 1
  br i1 %92, label %93, label %95

93:                                               ; preds = %90
  %94 = load i8, ptr %83, align 1, !tbaa !34, !noalias !191
  store i8 %94, ptr %91, align 1, !tbaa !34, !noalias !191
  br label %96

95:                                               ; preds = %90
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %91, ptr align 1 %83, i64 %88, i1 false), !noalias !191
  br label %96

96:                                               ; preds = %95, %93, %86
  %97 = load i64, ptr %87, align 8, !tbaa !47, !noalias !191
  %98 = getelementptr inbounds nuw i8, ptr %75, i64 16
  store i64 %97, ptr %98, align 8, !tbaa !47, !noalias !191
  %99 = load ptr, ptr %81, align 8, !tbaa !31, !noalias !191
  %100 = getelementptr inbounds nuw i8, ptr %99, i64 %97
  store i8 0, ptr %100, align 1, !tbaa !34, !noalias !191
  %101 = load ptr, ptr %80, align 8, !tbaa !31, !noalias !191
  br label %119

102:                                              ; preds = %73
  %103 = load ptr, ptr %81, align 8, !tbaa !31, !noalias !191
  %104 = icmp eq ptr %103, %82
  br i1 %104, label %105, label %110

105:                                              ; preds = %102
  store ptr %83, ptr %81, align 8, !tbaa !31, !noalias !191
  %106 = getelementptr inbounds nuw i8, ptr %74, i64 16
  %107 = load i64, ptr %106, align 8, !tbaa !47, !noalias !191
  %108 = getelementptr inbounds nuw i8, ptr %75, i64 16
  store i64 %107, ptr %108, align 8, !tbaa !47, !noalias !191
  %109 = load i64, ptr %84, align 8, !tbaa !34, !noalias !191
  store i64 %109, ptr %82, align 8, !tbaa !34, !noalias !191
  br label %118

110:                                              ; preds = %102
  %111 = load i64, ptr %82, align 8, !tbaa !34, !noalias !191
  store ptr %83, ptr %81, align 8, !tbaa !31, !noalias !191
  %112 = getelementptr inbounds nuw i8, ptr %74, i64 16
  %113 = load i64, ptr %112, align 8, !tbaa !47, !noalias !191
  %114 = getelementptr inbounds nuw i8, ptr %75, i64 16
  store i64 %113, ptr %114, align 8, !tbaa !47, !noalias !191
  %115 = load i64, ptr %84, align 8, !tbaa !34, !noalias !191
  store i64 %115, ptr %82, align 8, !tbaa !34, !noalias !191
  %116 = icmp eq ptr %103, null
  br i1 %116, label %118, label %117

117:                                              ; preds = %110
  store ptr %103, ptr %80, align 8, !tbaa !31, !noalias !191
  store i64 %111, ptr %84, align 8, !tbaa !34, !noalias !191
  br label %119

118:                                              ; preds = %110, %105
  store ptr %84, ptr %80, align 8, !tbaa !31, !noalias !191
  br label %119

119:                                              ; preds = %118, %117, %96
  %120 = phi ptr [ %101, %96 ], [ %103, %117 ], [ %84, %118 ]
  %121 = getelementptr inbounds nuw i8, ptr %74, i64 16
  store i64 0, ptr %121, align 8, !tbaa !47, !noalias !191
  store i8 0, ptr %120, align 1, !tbaa !34, !noalias !191
  %122 = add nsw i64 %76, -1
  %123 = icmp sgt i64 %76, 1
  br i1 %123, label %73, label %124, !llvm.loop !202

124:                                              ; preds = %119
  %125 = load i64, ptr %0, align 8, !tbaa !69
  %126 = load i64, ptr %3, align 8, !tbaa !9
  %127 = load ptr, ptr %12, align 8, !tbaa !31
  br label %128

128:                                              ; preds = %124, %64
  %129 = phi ptr [ %127, %124 ], [ %65, %64 ]
  %130 = phi i64 [ %126, %124 ], [ %22, %64 ]
  %131 = phi i64 [ %125, %124 ], [ %68, %64 ]
  %132 = inttoptr i64 %131 to ptr
  %133 = getelementptr inbounds i8, ptr %132, i64 -40
  store i64 %130, ptr %133, align 8, !tbaa !71
  %134 = getelementptr inbounds i8, ptr %132, i64 -32
  %135 = getelementptr inbounds i8, ptr %132, i64 -16
  %136 = icmp eq ptr %129, %13
  br i1 %136, label %137, label %154

137:                                              ; preds = %128
  %138 = icmp eq ptr %3, %133
  br i1 %138, label %169, label %139, !prof !137

139:                                              ; preds = %137
  %140 = load i64, ptr %14, align 8, !tbaa !47
  %141 = icmp eq i64 %140, 0
  br i1 %141, label %148, label %142

142:                                              ; preds = %139
  %143 = load ptr, ptr %134, align 8, !tbaa !31
  %144 = icmp eq i64 %140, 1
  br i1 %144, label %145, label %147

145:                                              ; preds = %142
  %146 = load i8, ptr %129, align 1, !tbaa !34
  store i8 %146, ptr %143, align 1, !tbaa !34
  br label %148

147:                                              ; preds = %142
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %143, ptr align 1 %129, i64 %140, i1 false)
  br label %148

148:                                              ; preds = %147, %145, %139
  %149 = load i64, ptr %14, align 8, !tbaa !47
  %150 = getelementptr inbounds i8, ptr %132, i64 -24
  store i64 %149, ptr %150, align 8, !tbaa !47
  %151 = load ptr, ptr %134, align 8, !tbaa !31
  %152 = getelementptr inbounds nuw i8, ptr %151, i64 %149
  store i8 0, ptr %152, align 1, !tbaa !34
  %153 = load ptr, ptr %12, align 8, !tbaa !31
  br label %169

154:                                              ; preds = %128
  %155 = load ptr, ptr %134, align 8, !tbaa !31
  %156 = icmp eq ptr %155, %135
  br i1 %156, label %157, label %161

157:                                              ; preds = %154
  store ptr %129, ptr %134, align 8, !tbaa !31
  %158 = load i64, ptr %14, align 8, !tbaa !47
  %159 = getelementptr inbounds i8, ptr %132, i64 -24
  store i64 %158, ptr %159, align 8, !tbaa !47
  %160 = load i64, ptr %13, align 8, !tbaa !34
  store i64 %160, ptr %135, align 8, !tbaa !34
  br label %168

161:                                              ; preds = %154
  %162 = load i64, ptr %135, align 8, !tbaa !34
  store ptr %129, ptr %134, align 8, !tbaa !31
  %163 = load i64, ptr %14, align 8, !tbaa !47
  %164 = getelementptr inbounds i8, ptr %132, i64 -24
  store i64 %163, ptr %164, align 8, !tbaa !47
  %165 = load i64, ptr %13, align 8, !tbaa !34
  store i64 %165, ptr %135, align 8, !tbaa !34
  %166 = icmp eq ptr %155, null
  br i1 %166, label %168, label %167

167:                                              ; preds = %161
  store ptr %155, ptr %12, align 8, !tbaa !31
  store i64 %162, ptr %13, align 8, !tbaa !34
  br label %169

168:                                              ; preds = %161, %157
  store ptr %13, ptr %12, align 8, !tbaa !31
  br label %169

169:                                              ; preds = %137, %148, %167, %168
  %170 = phi ptr [ %153, %148 ], [ %155, %167 ], [ %13, %168 ], [ %129, %137 ]
  store i64 0, ptr %14, align 8, !tbaa !47
  store i8 0, ptr %170, align 1, !tbaa !34
  %171 = load ptr, ptr %12, align 8, !tbaa !31
  %172 = icmp eq ptr %171, %13
  br i1 %172, label %176, label %173

173:                                              ; preds = %169
  %174 = load i64, ptr %13, align 8, !tbaa !34
  %175 = add i64 %174, 1
  call void @_ZdlPvm(ptr noundef %171, i64 noundef %175) #33
  br label %176

176:                                              ; preds = %169, %173
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #31
  br label %178

177:                                              ; preds = %25, %46
  store i64 %17, ptr %4, align 8, !tbaa !69
  call void @_ZSt25__unguarded_linear_insertISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops14_Val_less_iterEEvT_T0_(ptr dead_on_return noundef nonnull %4)
  br label %178

178:                                              ; preds = %176, %177
  %179 = load ptr, ptr %1, align 8, !tbaa !69
  %180 = icmp eq ptr %19, %179
  br i1 %180, label %181, label %15, !llvm.loop !203

181:                                              ; preds = %178, %8, %2
  ret void
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZSt25__unguarded_linear_insertISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops14_Val_less_iterEEvT_T0_(ptr dead_on_return noundef %0) local_unnamed_addr #6 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca %"struct.std::pair", align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #31
  %3 = load i64, ptr %0, align 8, !tbaa !69
  %4 = inttoptr i64 %3 to ptr
  %5 = getelementptr inbounds i8, ptr %4, i64 -40
  %6 = load i64, ptr %5, align 8, !tbaa !71
  store i64 %6, ptr %2, align 8, !tbaa !71
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %8 = getelementptr inbounds i8, ptr %4, i64 -32
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 24
  store ptr %9, ptr %7, align 8, !tbaa !46
  %10 = load ptr, ptr %8, align 8, !tbaa !31
  %11 = getelementptr inbounds i8, ptr %4, i64 -16
  %12 = icmp eq ptr %10, %11
  br i1 %12, label %13, label %19

13:                                               ; preds = %1
  %14 = getelementptr inbounds i8, ptr %4, i64 -24
  %15 = load i64, ptr %14, align 8, !tbaa !47
  %16 = add i64 %15, 1
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %23, label %18

18:                                               ; preds = %13
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %9, ptr nonnull align 8 %11, i64 %16, i1 false)
  br label %23

19:                                               ; preds = %1
  store ptr %10, ptr %7, align 8, !tbaa !31
  %20 = load i64, ptr %11, align 8, !tbaa !34
  store i64 %20, ptr %9, align 8, !tbaa !34
  %21 = getelementptr inbounds i8, ptr %4, i64 -24
  %22 = load i64, ptr %21, align 8, !tbaa !47
  br label %23

23:                                               ; preds = %13, %18, %19
  %24 = phi i64 [ -1, %13 ], [ %15, %18 ], [ %22, %19 ]
  %25 = getelementptr inbounds i8, ptr %4, i64 -24
  %26 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store i64 %24, ptr %26, align 8, !tbaa !47
  store ptr %11, ptr %8, align 8, !tbaa !31
  store i64 0, ptr %25, align 8, !tbaa !47
  store i8 0, ptr %11, align 8, !tbaa !34
  %27 = load i64, ptr %0, align 8, !tbaa !69
  %28 = inttoptr i64 %27 to ptr
  %29 = inttoptr i64 %27 to ptr
  br label %30

30:                                               ; preds = %103, %23
  %31 = phi ptr [ %29, %23 ], [ %34, %103 ]
  %32 = phi i64 [ %6, %23 ], [ %106, %103 ]
  %33 = phi ptr [ %28, %23 ], [ %34, %103 ]
  %34 = getelementptr inbounds nuw i8, ptr %33, i64 40
  %35 = ptrtoint ptr %34 to i64
  %36 = load i64, ptr %33, align 8, !tbaa !71
  %37 = icmp slt i64 %32, %36
  br i1 %37, label %60, label %38

38:                                               ; preds = %30
  %39 = icmp slt i64 %36, %32
  br i1 %39, label %107, label %40

40:                                               ; preds = %38
  %41 = load i64, ptr %26, align 8, !tbaa !47
  %42 = getelementptr inbounds nuw i8, ptr %33, i64 16
  %43 = load i64, ptr %42, align 8, !tbaa !47
  %44 = call i64 @llvm.umin.i64(i64 %43, i64 %41)
  %45 = icmp eq i64 %44, 0
  br i1 %45, label %52, label %46

46:                                               ; preds = %40
  %47 = getelementptr inbounds nuw i8, ptr %33, i64 8
  %48 = load ptr, ptr %47, align 8, !tbaa !31
  %49 = load ptr, ptr %7, align 8, !tbaa !31
  %50 = call i32 @memcmp(ptr noundef %49, ptr noundef %48, i64 noundef %44) #31
  %51 = icmp eq i32 %50, 0
  br i1 %51, label %52, label %57

52:                                               ; preds = %46, %40
  %53 = sub i64 %41, %43
  %54 = call i64 @llvm.smax.i64(i64 %53, i64 -2147483648)
  %55 = call i64 @llvm.smin.i64(i64 %54, i64 2147483647)
  %56 = trunc nsw i64 %55 to i32
  br label %57

57:                                               ; preds = %46, %52
  %58 = phi i32 [ %50, %46 ], [ %56, %52 ]
  %59 = icmp slt i32 %58, 0
  br i1 %59, label %60, label %107

60:                                               ; preds = %30, %57
  %61 = getelementptr inbounds i8, ptr %31, i64 -40
  store i64 %36, ptr %61, align 8, !tbaa !71
  %62 = getelementptr inbounds nuw i8, ptr %33, i64 8
  %63 = getelementptr inbounds i8, ptr %31, i64 -32
  %64 = getelementptr inbounds i8, ptr %31, i64 -16
  %65 = load ptr, ptr %62, align 8, !tbaa !31
  %66 = getelementptr inbounds nuw i8, ptr %33, i64 24
  %67 = icmp eq ptr %65, %66
  br i1 %67, label %68, label %86

68:                                               ; preds = %60
  %69 = icmp eq ptr %33, %61
  br i1 %69, label %103, label %70, !prof !137

70:                                               ; preds = %68
  %71 = getelementptr inbounds nuw i8, ptr %33, i64 16
  %72 = load i64, ptr %71, align 8, !tbaa !47
  %73 = icmp eq i64 %72, 0
  br i1 %73, label %80, label %74

74:                                               ; preds = %70
  %75 = load ptr, ptr %63, align 8, !tbaa !31
  %76 = icmp eq i64 %72, 1
  br i1 %76, label %77, label %79

77:                                               ; preds = %74
  %78 = load i8, ptr %65, align 1, !tbaa !34
  store i8 %78, ptr %75, align 1, !tbaa !34
  br label %80

79:                                               ; preds = %74
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %75, ptr align 1 %65, i64 %72, i1 false)
  br label %80

80:                                               ; preds = %79, %77, %70
  %81 = load i64, ptr %71, align 8, !tbaa !47
  %82 = getelementptr inbounds i8, ptr %31, i64 -24
  store i64 %81, ptr %82, align 8, !tbaa !47
  %83 = load ptr, ptr %63, align 8, !tbaa !31
  %84 = getelementptr inbounds nuw i8, ptr %83, i64 %81
  store i8 0, ptr %84, align 1, !tbaa !34
  %85 = load ptr, ptr %62, align 8, !tbaa !31
  br label %103

86:                                               ; preds = %60
  %87 = load ptr, ptr %63, align 8, !tbaa !31
  %88 = icmp eq ptr %87, %64
  br i1 %88, label %89, label %94

89:                                               ; preds = %86
  store ptr %65, ptr %63, align 8, !tbaa !31
  %90 = getelementptr inbounds nuw i8, ptr %33, i64 16
  %91 = load i64, ptr %90, align 8, !tbaa !47
  %92 = getelementptr inbounds i8, ptr %31, i64 -24
  store i64 %91, ptr %92, align 8, !tbaa !47
  %93 = load i64, ptr %66, align 8, !tbaa !34
  store i64 %93, ptr %64, align 8, !tbaa !34
  br label %102

94:                                               ; preds = %86
  %95 = load i64, ptr %64, align 8, !tbaa !34
  store ptr %65, ptr %63, align 8, !tbaa !31
  %96 = getelementptr inbounds nuw i8, ptr %33, i64 16
  %97 = load i64, ptr %96, align 8, !tbaa !47
  %98 = getelementptr inbounds i8, ptr %31, i64 -24
  store i64 %97, ptr %98, align 8, !tbaa !47
  %99 = load i64, ptr %66, align 8, !tbaa !34
  store i64 %99, ptr %64, align 8, !tbaa !34
  %100 = icmp eq ptr %87, null
  br i1 %100, label %102, label %101

101:                                              ; preds = %94
  store ptr %87, ptr %62, align 8, !tbaa !31
  store i64 %95, ptr %66, align 8, !tbaa !34
  br label %103

102:                                              ; preds = %94, %89
  store ptr %66, ptr %62, align 8, !tbaa !31
  br label %103

103:                                              ; preds = %68, %80, %101, %102
  %104 = phi ptr [ %85, %80 ], [ %87, %101 ], [ %66, %102 ], [ %65, %68 ]
  %105 = getelementptr inbounds nuw i8, ptr %33, i64 16
  store i64 0, ptr %105, align 8, !tbaa !47
  store i8 0, ptr %104, align 1, !tbaa !34
  store i64 %35, ptr %0, align 8
  %106 = load i64, ptr %2, align 8, !tbaa !71
  br label %30, !llvm.loop !204

107:                                              ; preds = %38, %57
  %108 = getelementptr inbounds i8, ptr %31, i64 -40
  store i64 %32, ptr %108, align 8, !tbaa !71
  %109 = getelementptr inbounds i8, ptr %31, i64 -32
  %110 = getelementptr inbounds i8, ptr %31, i64 -16
  %111 = load ptr, ptr %7, align 8, !tbaa !31
  %112 = icmp eq ptr %111, %9
  br i1 %112, label %113, label %130

113:                                              ; preds = %107
  %114 = icmp eq ptr %2, %108
  br i1 %114, label %145, label %115, !prof !137

115:                                              ; preds = %113
  %116 = load i64, ptr %26, align 8, !tbaa !47
  %117 = icmp eq i64 %116, 0
  br i1 %117, label %124, label %118

118:                                              ; preds = %115
  %119 = load ptr, ptr %109, align 8, !tbaa !31
  %120 = icmp eq i64 %116, 1
  br i1 %120, label %121, label %123

121:                                              ; preds = %118
  %122 = load i8, ptr %111, align 1, !tbaa !34
  store i8 %122, ptr %119, align 1, !tbaa !34
  br label %124

123:                                              ; preds = %118
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %119, ptr align 1 %111, i64 %116, i1 false)
  br label %124

124:                                              ; preds = %123, %121, %115
  %125 = load i64, ptr %26, align 8, !tbaa !47
  %126 = getelementptr inbounds i8, ptr %31, i64 -24
  store i64 %125, ptr %126, align 8, !tbaa !47
  %127 = load ptr, ptr %109, align 8, !tbaa !31
  %128 = getelementptr inbounds nuw i8, ptr %127, i64 %125
  store i8 0, ptr %128, align 1, !tbaa !34
  %129 = load ptr, ptr %7, align 8, !tbaa !31
  br label %145

130:                                              ; preds = %107
  %131 = load ptr, ptr %109, align 8, !tbaa !31
  %132 = icmp eq ptr %131, %110
  br i1 %132, label %133, label %137

133:                                              ; preds = %130
  store ptr %111, ptr %109, align 8, !tbaa !31
  %134 = load i64, ptr %26, align 8, !tbaa !47
  %135 = getelementptr inbounds i8, ptr %31, i64 -24
  store i64 %134, ptr %135, align 8, !tbaa !47
  %136 = load i64, ptr %9, align 8, !tbaa !34
  store i64 %136, ptr %110, align 8, !tbaa !34
  br label %144

137:                                              ; preds = %130
  %138 = load i64, ptr %110, align 8, !tbaa !34
  store ptr %111, ptr %109, align 8, !tbaa !31
  %139 = load i64, ptr %26, align 8, !tbaa !47
  %140 = getelementptr inbounds i8, ptr %31, i64 -24
  store i64 %139, ptr %140, align 8, !tbaa !47
  %141 = load i64, ptr %9, align 8, !tbaa !34
  store i64 %141, ptr %110, align 8, !tbaa !34
  %142 = icmp eq ptr %131, null
  br i1 %142, label %144, label %143

143:                                              ; preds = %137
  store ptr %131, ptr %7, align 8, !tbaa !31
  store i64 %138, ptr %9, align 8, !tbaa !34
  br label %145

144:                                              ; preds = %137, %133
  store ptr %9, ptr %7, align 8, !tbaa !31
  br label %145

145:                                              ; preds = %113, %124, %143, %144
  %146 = phi ptr [ %129, %124 ], [ %131, %143 ], [ %9, %144 ], [ %111, %113 ]
  store i64 0, ptr %26, align 8, !tbaa !47
  store i8 0, ptr %146, align 1, !tbaa !34
  %147 = load ptr, ptr %7, align 8, !tbaa !31
  %148 = icmp eq ptr %147, %9
  br i1 %148, label %152, label %149

149:                                              ; preds = %145
  %150 = load i64, ptr %9, align 8, !tbaa !34
  %151 = add i64 %150, 1
  call void @_ZdlPvm(ptr noundef %147, i64 noundef %151) #33
  br label %152

152:                                              ; preds = %145, %149
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #31
  ret void
}

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #23

; Function Attrs: nofree noreturn nounwind
declare void @exit(i32 noundef) local_unnamed_addr #24

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local void @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE8_M_eraseEPSt13_Rb_tree_nodeIS2_E(ptr noundef nonnull align 8 dereferenceable(48) %0, ptr noundef %1) local_unnamed_addr #6 comdat align 2 personality ptr @__gxx_personality_v0 {
  %3 = icmp eq ptr %1, null
  br i1 %3, label %11, label %4

4:                                                ; preds = %2, %4
  %5 = phi ptr [ %9, %4 ], [ %1, %2 ]
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %7 = load ptr, ptr %6, align 8, !tbaa !205
  tail call void @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE8_M_eraseEPSt13_Rb_tree_nodeIS2_E(ptr noundef nonnull align 8 dereferenceable(48) %0, ptr noundef %7)
  %8 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %9 = load ptr, ptr %8, align 8, !tbaa !206
  tail call void @_ZdlPvm(ptr noundef nonnull %5, i64 noundef 48) #33
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %4, !llvm.loop !207

11:                                               ; preds = %4, %2
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEED2Ev(ptr noundef nonnull align 8 dereferenceable(56) %0) unnamed_addr #8 comdat align 2 personality ptr @__gxx_personality_v0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load ptr, ptr %2, align 8, !tbaa !99
  %4 = icmp eq ptr %3, null
  br i1 %4, label %25, label %5

5:                                                ; preds = %1, %23
  %6 = phi ptr [ %7, %23 ], [ %3, %1 ]
  %7 = load ptr, ptr %6, align 8, !tbaa !100
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %10 = load ptr, ptr %9, align 8, !tbaa !29
  %11 = icmp eq ptr %10, null
  br i1 %11, label %16, label %12

12:                                               ; preds = %5
  %13 = load ptr, ptr %10, align 8, !tbaa !27
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %15 = load ptr, ptr %14, align 8
  tail call void %15(ptr noundef nonnull align 8 dereferenceable(16) %10) #31
  br label %16

16:                                               ; preds = %12, %5
  store ptr null, ptr %9, align 8, !tbaa !29
  %17 = load ptr, ptr %8, align 8, !tbaa !31
  %18 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %19 = icmp eq ptr %17, %18
  br i1 %19, label %23, label %20

20:                                               ; preds = %16
  %21 = load i64, ptr %18, align 8, !tbaa !34
  %22 = add i64 %21, 1
  tail call void @_ZdlPvm(ptr noundef %17, i64 noundef %22) #33
  br label %23

23:                                               ; preds = %20, %16
  tail call void @_ZdlPvm(ptr noundef nonnull %6, i64 noundef 56) #33
  %24 = icmp eq ptr %7, null
  br i1 %24, label %25, label %5, !llvm.loop !101

25:                                               ; preds = %23, %1
  %26 = load ptr, ptr %0, align 8, !tbaa !14
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %28 = load i64, ptr %27, align 8, !tbaa !22
  %29 = shl i64 %28, 3
  tail call void @llvm.memset.p0.i64(ptr align 8 %26, i8 0, i64 %29, i1 false)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %2, i8 0, i64 16, i1 false)
  %30 = load ptr, ptr %0, align 8, !tbaa !14
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %32 = icmp eq ptr %30, %31
  br i1 %32, label %36, label %33

33:                                               ; preds = %25
  %34 = load i64, ptr %27, align 8, !tbaa !22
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

declare noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo3putEc(ptr noundef nonnull align 8 dereferenceable(8), i8 noundef signext) local_unnamed_addr #0

declare noundef nonnull align 8 dereferenceable(8) ptr @_ZNSo9_M_insertImEERSoT_(ptr noundef nonnull align 8 dereferenceable(8), i64 noundef) local_unnamed_addr #0

declare noundef nonnull align 8 dereferenceable(16) ptr @_ZNSi10_M_extractIlEERSiRT_(ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #0

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local ptr @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE22_M_emplace_hint_uniqueIJRKSt21piecewise_construct_tSt5tupleIJRS1_EESD_IJEEEEESt17_Rb_tree_iteratorIS2_ESt23_Rb_tree_const_iteratorIS2_EDpOT_(ptr noundef nonnull align 8 dereferenceable(48) %0, ptr %1, ptr noundef nonnull align 1 dereferenceable(1) %2, ptr noundef nonnull align 8 dereferenceable(8) %3, ptr noundef nonnull align 1 dereferenceable(1) %4) local_unnamed_addr #6 comdat align 2 personality ptr @__gxx_personality_v0 {
  %6 = tail call noalias noundef nonnull dereferenceable(48) ptr @_Znwm(i64 noundef 48) #32
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %8 = load i64, ptr %3, align 8, !tbaa !61
  %9 = inttoptr i64 %8 to ptr
  %10 = load i64, ptr %9, align 8, !tbaa !9
  store i64 %10, ptr %7, align 8, !tbaa !208
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store i32 0, ptr %11, align 8, !tbaa !210
  %12 = invoke { ptr, ptr } @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE29_M_get_insert_hint_unique_posESt23_Rb_tree_const_iteratorIS2_ERS1_(ptr noundef nonnull align 8 dereferenceable(48) %0, ptr %1, ptr noundef nonnull align 8 dereferenceable(8) %7)
          to label %13 unwind label %32

13:                                               ; preds = %5
  %14 = extractvalue { ptr, ptr } %12, 0
  %15 = extractvalue { ptr, ptr } %12, 1
  %16 = icmp eq ptr %15, null
  br i1 %16, label %34, label %17

17:                                               ; preds = %13
  %18 = icmp ne ptr %14, null
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = icmp eq ptr %15, %19
  %21 = select i1 %18, i1 true, i1 %20
  br i1 %21, label %27, label %22

22:                                               ; preds = %17
  %23 = getelementptr inbounds nuw i8, ptr %15, i64 32
  %24 = load i64, ptr %7, align 8, !tbaa !9
  %25 = load i64, ptr %23, align 8, !tbaa !9
  %26 = icmp slt i64 %24, %25
  br label %27

27:                                               ; preds = %17, %22
  %28 = phi i1 [ %26, %22 ], [ true, %17 ]
  tail call void @_ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_(i1 noundef zeroext %28, ptr noundef nonnull %6, ptr noundef nonnull %15, ptr noundef nonnull align 8 dereferenceable(32) %19) #31
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %30 = load i64, ptr %29, align 8, !tbaa !45
  %31 = add i64 %30, 1
  store i64 %31, ptr %29, align 8, !tbaa !45
  br label %35

32:                                               ; preds = %5
  %33 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZdlPvm(ptr noundef nonnull %6, i64 noundef 48) #33
  resume { ptr, i32 } %33

34:                                               ; preds = %13
  tail call void @_ZdlPvm(ptr noundef nonnull %6, i64 noundef 48) #33
  br label %35

35:                                               ; preds = %27, %34
  %36 = phi ptr [ %6, %27 ], [ %14, %34 ]
  ret ptr %36
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local { ptr, ptr } @_ZNSt8_Rb_treeIlSt4pairIKliESt10_Select1stIS2_ESt4lessIlESaIS2_EE29_M_get_insert_hint_unique_posESt23_Rb_tree_const_iteratorIS2_ERS1_(ptr noundef nonnull align 8 dereferenceable(48) %0, ptr %1, ptr noundef nonnull align 8 dereferenceable(8) %2) local_unnamed_addr #6 comdat align 2 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = icmp eq ptr %1, %4
  br i1 %5, label %6, label %51

6:                                                ; preds = %3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %8 = load i64, ptr %7, align 8, !tbaa !45
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %17, label %10

10:                                               ; preds = %6
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %12 = load ptr, ptr %11, align 8, !tbaa !59
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 32
  %14 = load i64, ptr %13, align 8, !tbaa !9
  %15 = load i64, ptr %2, align 8, !tbaa !9
  %16 = icmp slt i64 %14, %15
  br i1 %16, label %146, label %17

17:                                               ; preds = %10, %6
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %19 = load ptr, ptr %18, align 8, !tbaa !59
  %20 = icmp eq ptr %19, null
  br i1 %20, label %33, label %21

21:                                               ; preds = %17
  %22 = load i64, ptr %2, align 8, !tbaa !9
  br label %23

23:                                               ; preds = %23, %21
  %24 = phi ptr [ %19, %21 ], [ %30, %23 ]
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 32
  %26 = load i64, ptr %25, align 8, !tbaa !9
  %27 = icmp slt i64 %22, %26
  %28 = select i1 %27, i64 16, i64 24
  %29 = getelementptr inbounds nuw i8, ptr %24, i64 %28
  %30 = load ptr, ptr %29, align 8, !tbaa !59
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %23, !llvm.loop !211

32:                                               ; preds = %23
  br i1 %27, label %33, label %43

33:                                               ; preds = %32, %17
  %34 = phi ptr [ %24, %32 ], [ %4, %17 ]
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %36 = load ptr, ptr %35, align 8, !tbaa !43
  %37 = icmp eq ptr %34, %36
  br i1 %37, label %146, label %38

38:                                               ; preds = %33
  %39 = tail call noundef ptr @_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(ptr noundef nonnull %34) #38
  %40 = getelementptr inbounds nuw i8, ptr %39, i64 32
  %41 = load i64, ptr %40, align 8, !tbaa !9
  %42 = load i64, ptr %2, align 8, !tbaa !9
  br label %43

43:                                               ; preds = %38, %32
  %44 = phi i64 [ %42, %38 ], [ %22, %32 ]
  %45 = phi i64 [ %41, %38 ], [ %26, %32 ]
  %46 = phi ptr [ %34, %38 ], [ %24, %32 ]
  %47 = phi ptr [ %39, %38 ], [ %24, %32 ]
  %48 = icmp slt i64 %45, %44
  %49 = select i1 %48, ptr null, ptr %47
  %50 = select i1 %48, ptr %46, ptr null
  br label %146

51:                                               ; preds = %3
  %52 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %53 = load i64, ptr %2, align 8, !tbaa !9
  %54 = load i64, ptr %52, align 8, !tbaa !9
  %55 = icmp slt i64 %53, %54
  br i1 %55, label %56, label %99

56:                                               ; preds = %51
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %58 = load ptr, ptr %57, align 8, !tbaa !59
  %59 = icmp eq ptr %58, %1
  br i1 %59, label %146, label %60

60:                                               ; preds = %56
  %61 = tail call noundef ptr @_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(ptr noundef nonnull %1) #38
  %62 = getelementptr inbounds nuw i8, ptr %61, i64 32
  %63 = load i64, ptr %62, align 8, !tbaa !9
  %64 = icmp slt i64 %63, %53
  br i1 %64, label %65, label %71

65:                                               ; preds = %60
  %66 = getelementptr inbounds nuw i8, ptr %61, i64 24
  %67 = load ptr, ptr %66, align 8, !tbaa !205
  %68 = icmp eq ptr %67, null
  %69 = select i1 %68, ptr null, ptr %1
  %70 = select i1 %68, ptr %61, ptr %1
  br label %146

71:                                               ; preds = %60
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %73 = load ptr, ptr %72, align 8, !tbaa !59
  %74 = icmp eq ptr %73, null
  br i1 %74, label %85, label %75

75:                                               ; preds = %71, %75
  %76 = phi ptr [ %82, %75 ], [ %73, %71 ]
  %77 = getelementptr inbounds nuw i8, ptr %76, i64 32
  %78 = load i64, ptr %77, align 8, !tbaa !9
  %79 = icmp slt i64 %53, %78
  %80 = select i1 %79, i64 16, i64 24
  %81 = getelementptr inbounds nuw i8, ptr %76, i64 %80
  %82 = load ptr, ptr %81, align 8, !tbaa !59
  %83 = icmp eq ptr %82, null
  br i1 %83, label %84, label %75, !llvm.loop !211

84:                                               ; preds = %75
  br i1 %79, label %85, label %92

85:                                               ; preds = %84, %71
  %86 = phi ptr [ %76, %84 ], [ %4, %71 ]
  %87 = icmp eq ptr %86, %58
  br i1 %87, label %146, label %88

88:                                               ; preds = %85
  %89 = tail call noundef ptr @_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(ptr noundef nonnull %86) #38
  %90 = getelementptr inbounds nuw i8, ptr %89, i64 32
  %91 = load i64, ptr %90, align 8, !tbaa !9
  br label %92

92:                                               ; preds = %88, %84
  %93 = phi i64 [ %91, %88 ], [ %78, %84 ]
  %94 = phi ptr [ %86, %88 ], [ %76, %84 ]
  %95 = phi ptr [ %89, %88 ], [ %76, %84 ]
  %96 = icmp slt i64 %93, %53
  %97 = select i1 %96, ptr null, ptr %95
  %98 = select i1 %96, ptr %94, ptr null
  br label %146

99:                                               ; preds = %51
  %100 = icmp slt i64 %54, %53
  br i1 %100, label %101, label %146

101:                                              ; preds = %99
  %102 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %103 = load ptr, ptr %102, align 8, !tbaa !59
  %104 = icmp eq ptr %103, %1
  br i1 %104, label %146, label %105

105:                                              ; preds = %101
  %106 = tail call noundef ptr @_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base(ptr noundef nonnull %1) #38
  %107 = getelementptr inbounds nuw i8, ptr %106, i64 32
  %108 = load i64, ptr %107, align 8, !tbaa !9
  %109 = icmp slt i64 %53, %108
  br i1 %109, label %110, label %116

110:                                              ; preds = %105
  %111 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %112 = load ptr, ptr %111, align 8, !tbaa !205
  %113 = icmp eq ptr %112, null
  %114 = select i1 %113, ptr null, ptr %106
  %115 = select i1 %113, ptr %1, ptr %106
  br label %146

116:                                              ; preds = %105
  %117 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %118 = load ptr, ptr %117, align 8, !tbaa !59
  %119 = icmp eq ptr %118, null
  br i1 %119, label %130, label %120

120:                                              ; preds = %116, %120
  %121 = phi ptr [ %127, %120 ], [ %118, %116 ]
  %122 = getelementptr inbounds nuw i8, ptr %121, i64 32
  %123 = load i64, ptr %122, align 8, !tbaa !9
  %124 = icmp slt i64 %53, %123
  %125 = select i1 %124, i64 16, i64 24
  %126 = getelementptr inbounds nuw i8, ptr %121, i64 %125
  %127 = load ptr, ptr %126, align 8, !tbaa !59
  %128 = icmp eq ptr %127, null
  br i1 %128, label %129, label %120, !llvm.loop !211

129:                                              ; preds = %120
  br i1 %124, label %130, label %139

130:                                              ; preds = %129, %116
  %131 = phi ptr [ %121, %129 ], [ %4, %116 ]
  %132 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %133 = load ptr, ptr %132, align 8, !tbaa !43
  %134 = icmp eq ptr %131, %133
  br i1 %134, label %146, label %135

135:                                              ; preds = %130
  %136 = tail call noundef ptr @_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(ptr noundef nonnull %131) #38
  %137 = getelementptr inbounds nuw i8, ptr %136, i64 32
  %138 = load i64, ptr %137, align 8, !tbaa !9
  br label %139

139:                                              ; preds = %135, %129
  %140 = phi i64 [ %138, %135 ], [ %123, %129 ]
  %141 = phi ptr [ %131, %135 ], [ %121, %129 ]
  %142 = phi ptr [ %136, %135 ], [ %121, %129 ]
  %143 = icmp slt i64 %140, %53
  %144 = select i1 %143, ptr null, ptr %142
  %145 = select i1 %143, ptr %141, ptr null
  br label %146

146:                                              ; preds = %139, %130, %92, %85, %43, %33, %110, %65, %99, %101, %56, %10
  %147 = phi ptr [ null, %101 ], [ %69, %65 ], [ null, %10 ], [ %114, %110 ], [ null, %33 ], [ %58, %56 ], [ %1, %99 ], [ null, %85 ], [ %49, %43 ], [ %97, %92 ], [ %144, %139 ], [ null, %130 ]
  %148 = phi ptr [ %103, %101 ], [ %70, %65 ], [ %12, %10 ], [ %115, %110 ], [ %34, %33 ], [ %58, %56 ], [ null, %99 ], [ %86, %85 ], [ %50, %43 ], [ %98, %92 ], [ %145, %139 ], [ %131, %130 ]
  %149 = insertvalue { ptr, ptr } poison, ptr %147, 0
  %150 = insertvalue { ptr, ptr } %149, ptr %148, 1
  ret { ptr, ptr } %150
}

; Function Attrs: mustprogress nofree nounwind willreturn memory(read)
declare noundef ptr @_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(ptr noundef) local_unnamed_addr #25

; Function Attrs: mustprogress nofree nounwind willreturn memory(read)
declare noundef ptr @_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base(ptr noundef) local_unnamed_addr #25

; Function Attrs: nounwind
declare void @_ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_(i1 noundef zeroext, ptr noundef, ptr noundef, ptr noundef nonnull align 8 dereferenceable(32)) local_unnamed_addr #1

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

attributes #0 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree nounwind }
attributes #3 = { mustprogress norecurse uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { inlinehint mustprogress norecurse uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nofree nosync nounwind memory(none) }
attributes #8 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { cold inlinehint mustprogress nofree norecurse noreturn nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #11 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #12 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #13 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #14 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #15 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #16 = { cold nofree noreturn }
attributes #17 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #18 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #19 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #20 = { cold noreturn }
attributes #21 = { inlinehint mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #22 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #23 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #24 = { nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #25 = { mustprogress nofree nounwind willreturn memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #26 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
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

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"long", !7, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"p1 omnipotent char", !13, i64 0}
!13 = !{!"any pointer", !7, i64 0}
!14 = !{!15, !16, i64 0}
!15 = !{!"_ZTSSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE", !16, i64 0, !10, i64 8, !18, i64 16, !10, i64 24, !20, i64 32, !19, i64 48}
!16 = !{!"p2 _ZTSNSt8__detail15_Hash_node_baseE", !17, i64 0}
!17 = !{!"any p2 pointer", !13, i64 0}
!18 = !{!"_ZTSNSt8__detail15_Hash_node_baseE", !19, i64 0}
!19 = !{!"p1 _ZTSNSt8__detail15_Hash_node_baseE", !13, i64 0}
!20 = !{!"_ZTSNSt8__detail20_Prime_rehash_policyE", !21, i64 0, !10, i64 8}
!21 = !{!"float", !7, i64 0}
!22 = !{!15, !10, i64 8}
!23 = !{!20, !21, i64 0}
!24 = !{!25, !10, i64 8}
!25 = !{!"_ZTS7Account", !10, i64 8}
!26 = !{}
!27 = !{!28, !28, i64 0}
!28 = !{!"vtable pointer", !8, i64 0}
!29 = !{!30, !30, i64 0}
!30 = !{!"p1 _ZTS7Account", !13, i64 0}
!31 = !{!32, !12, i64 0}
!32 = !{!"_ZTSNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE", !33, i64 0, !10, i64 8, !7, i64 16}
!33 = !{!"_ZTSNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE12_Alloc_hiderE", !12, i64 0}
!34 = !{!7, !7, i64 0}
!35 = distinct !{!35, !36}
!36 = !{!"llvm.loop.mustprogress"}
!37 = !{!38, !40, i64 0}
!38 = !{!"_ZTSSt15_Rb_tree_header", !39, i64 0, !10, i64 32}
!39 = !{!"_ZTSSt18_Rb_tree_node_base", !40, i64 0, !41, i64 8, !41, i64 16, !41, i64 24}
!40 = !{!"_ZTSSt14_Rb_tree_color", !7, i64 0}
!41 = !{!"p1 _ZTSSt18_Rb_tree_node_base", !13, i64 0}
!42 = !{!38, !41, i64 8}
!43 = !{!38, !41, i64 16}
!44 = !{!38, !41, i64 24}
!45 = !{!38, !10, i64 32}
!46 = !{!33, !12, i64 0}
!47 = !{!32, !10, i64 8}
!48 = !{!49, !10, i64 16}
!49 = !{!"_ZTSSt8ios_base", !10, i64 8, !10, i64 16, !50, i64 24, !51, i64 28, !51, i64 32, !52, i64 40, !53, i64 48, !7, i64 64, !6, i64 192, !54, i64 200, !55, i64 208}
!50 = !{!"_ZTSSt13_Ios_Fmtflags", !7, i64 0}
!51 = !{!"_ZTSSt12_Ios_Iostate", !7, i64 0}
!52 = !{!"p1 _ZTSNSt8ios_base14_Callback_listE", !13, i64 0}
!53 = !{!"_ZTSNSt8ios_base6_WordsE", !13, i64 0, !10, i64 8}
!54 = !{!"p1 _ZTSNSt8ios_base6_WordsE", !13, i64 0}
!55 = !{!"_ZTSSt6locale", !56, i64 0}
!56 = !{!"p1 _ZTSNSt6locale5_ImplE", !13, i64 0}
!57 = distinct !{!57, !36}
!58 = !{!49, !51, i64 32}
!59 = !{!41, !41, i64 0}
!60 = distinct !{!60, !36}
!61 = !{!62, !62, i64 0}
!62 = !{!"p1 long", !13, i64 0}
!63 = !{!64, !10, i64 16}
!64 = !{!"_ZTS9Overdrawn", !65, i64 0, !10, i64 16}
!65 = !{!"_ZTSSt13runtime_error", !66, i64 0, !67, i64 8}
!66 = !{!"_ZTSSt9exception"}
!67 = !{!"_ZTSSt12__cow_string", !7, i64 0}
!68 = distinct !{!68, !36}
!69 = !{!70, !70, i64 0}
!70 = !{!"p1 _ZTSSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEE", !13, i64 0}
!71 = !{!72, !10, i64 0}
!72 = !{!"_ZTSSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEE", !10, i64 0, !32, i64 8}
!73 = !{!74, !70, i64 8}
!74 = !{!"_ZTSNSt12_Vector_baseISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE17_Vector_impl_dataE", !70, i64 0, !70, i64 8, !70, i64 16}
!75 = distinct !{!75, !36}
!76 = !{!74, !70, i64 0}
!77 = !{!74, !70, i64 16}
!78 = !{!49, !50, i64 24}
!79 = !{!50, !50, i64 0}
!80 = !{!81, !83, i64 225}
!81 = !{!"_ZTSSt9basic_iosIcSt11char_traitsIcEE", !49, i64 0, !82, i64 216, !7, i64 224, !83, i64 225, !84, i64 232, !85, i64 240, !86, i64 248, !87, i64 256}
!82 = !{!"p1 _ZTSSo", !13, i64 0}
!83 = !{!"bool", !7, i64 0}
!84 = !{!"p1 _ZTSSt15basic_streambufIcSt11char_traitsIcEE", !13, i64 0}
!85 = !{!"p1 _ZTSSt5ctypeIcE", !13, i64 0}
!86 = !{!"p1 _ZTSSt7num_putIcSt19ostreambuf_iteratorIcSt11char_traitsIcEEE", !13, i64 0}
!87 = !{!"p1 _ZTSSt7num_getIcSt19istreambuf_iteratorIcSt11char_traitsIcEEE", !13, i64 0}
!88 = !{i8 0, i8 2}
!89 = !{!81, !85, i64 240}
!90 = !{!91, !7, i64 56}
!91 = !{!"_ZTSSt5ctypeIcE", !92, i64 0, !93, i64 16, !83, i64 24, !94, i64 32, !94, i64 40, !95, i64 48, !7, i64 56, !7, i64 57, !7, i64 313, !7, i64 569}
!92 = !{!"_ZTSNSt6locale5facetE", !6, i64 8}
!93 = !{!"p1 _ZTS15__locale_struct", !13, i64 0}
!94 = !{!"p1 int", !13, i64 0}
!95 = !{!"p1 short", !13, i64 0}
!96 = !{!81, !7, i64 224}
!97 = !{!98, !10, i64 8}
!98 = !{!"_ZTSSi", !10, i64 8}
!99 = !{!15, !19, i64 16}
!100 = !{!18, !19, i64 0}
!101 = distinct !{!101, !36}
!102 = !{!103}
!103 = distinct !{!103, !104, !"_ZNSt7__cxx119to_stringEj: argument 0"}
!104 = distinct !{!104, !"_ZNSt7__cxx119to_stringEj"}
!105 = distinct !{!105, !36}
!106 = distinct !{!106, !36}
!107 = !{!108}
!108 = distinct !{!108, !109, !"_ZStplIcSt11char_traitsIcESaIcEENSt7__cxx1112basic_stringIT_T0_T1_EEPKS5_OS8_: argument 0"}
!109 = distinct !{!109, !"_ZStplIcSt11char_traitsIcESaIcEENSt7__cxx1112basic_stringIT_T0_T1_EEPKS5_OS8_"}
!110 = !{!111}
!111 = distinct !{!111, !112, !"_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE6rbeginEv: argument 0"}
!112 = distinct !{!112, !"_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE6rbeginEv"}
!113 = !{!114}
!114 = distinct !{!114, !115, !"_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE4rendEv: argument 0"}
!115 = distinct !{!115, !"_ZNSt6vectorISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESaIS7_EE4rendEv"}
!116 = !{!117}
!117 = distinct !{!117, !118, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!118 = distinct !{!118, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!119 = distinct !{!119, !36}
!120 = !{!121, !121, i64 0}
!121 = !{!"p1 _ZTS8_IO_FILE", !13, i64 0}
!122 = !{!19, !19, i64 0}
!123 = !{!124, !10, i64 0}
!124 = !{!"_ZTSNSt8__detail21_Hash_node_code_cacheILb1EEE", !10, i64 0}
!125 = distinct !{!125, !36}
!126 = !{!127, !127, i64 0}
!127 = !{!"p1 _ZTSNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE", !13, i64 0}
!128 = !{!129, !130, i64 0}
!129 = !{!"_ZTSNSt10_HashtableINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt4pairIKS5_St10unique_ptrI7AccountSt14default_deleteIS9_EEESaISD_ENSt8__detail10_Select1stESt8equal_toIS5_ESt4hashIS5_ENSF_18_Mod_range_hashingENSF_20_Default_ranged_hashENSF_20_Prime_rehash_policyENSF_17_Hashtable_traitsILb1ELb0ELb1EEEE12_Scoped_nodeE", !130, i64 0, !131, i64 8}
!130 = !{!"p1 _ZTSNSt8__detail16_Hashtable_allocISaINS_10_Hash_nodeISt4pairIKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt10unique_ptrI7AccountSt14default_deleteISB_EEELb1EEEEEE", !13, i64 0}
!131 = !{!"p1 _ZTSNSt8__detail10_Hash_nodeISt4pairIKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt10unique_ptrI7AccountSt14default_deleteISA_EEELb1EEE", !13, i64 0}
!132 = !{!129, !131, i64 8}
!133 = !{!20, !10, i64 8}
!134 = !{!15, !10, i64 24}
!135 = !{!136, !30, i64 0}
!136 = !{!"_ZTSSt10_Head_baseILm0EP7AccountLb0EE", !30, i64 0}
!137 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!138 = !{!15, !19, i64 48}
!139 = distinct !{!139, !36}
!140 = distinct !{!140, !36}
!141 = !{!142}
!142 = distinct !{!142, !143, !"_ZSt19__relocate_object_aISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEES7_SaIS7_EEvPT_PT0_RT1_: argument 0"}
!143 = distinct !{!143, !"_ZSt19__relocate_object_aISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEES7_SaIS7_EEvPT_PT0_RT1_"}
!144 = !{!145}
!145 = distinct !{!145, !143, !"_ZSt19__relocate_object_aISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEES7_SaIS7_EEvPT_PT0_RT1_: argument 1"}
!146 = !{!142, !145}
!147 = distinct !{!147, !36}
!148 = !{!149}
!149 = distinct !{!149, !150, !"_ZSt19__relocate_object_aISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEES7_SaIS7_EEvPT_PT0_RT1_: argument 0"}
!150 = distinct !{!150, !"_ZSt19__relocate_object_aISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEES7_SaIS7_EEvPT_PT0_RT1_"}
!151 = !{!152}
!152 = distinct !{!152, !150, !"_ZSt19__relocate_object_aISt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEES7_SaIS7_EEvPT_PT0_RT1_: argument 1"}
!153 = !{!149, !152}
!154 = distinct !{!154, !36}
!155 = !{!156}
!156 = distinct !{!156, !157, !"_ZSt27__unguarded_partition_pivotISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEET_SJ_SJ_T0_: argument 0"}
!157 = distinct !{!157, !"_ZSt27__unguarded_partition_pivotISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEENS1_5__ops15_Iter_less_iterEET_SJ_SJ_T0_"}
!158 = !{!159}
!159 = distinct !{!159, !160, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!160 = distinct !{!160, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!161 = !{!162}
!162 = distinct !{!162, !163, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEmiEl: argument 0"}
!163 = distinct !{!163, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEmiEl"}
!164 = !{!165}
!165 = distinct !{!165, !166, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!166 = distinct !{!166, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!167 = distinct !{!167, !36}
!168 = distinct !{!168, !36}
!169 = !{!170, !70, i64 0}
!170 = !{!"_ZTSN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS8_SaIS8_EEEE", !70, i64 0}
!171 = !{!172}
!172 = distinct !{!172, !173, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!173 = distinct !{!173, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!174 = distinct !{!174, !36}
!175 = !{!176}
!176 = distinct !{!176, !177, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!177 = distinct !{!177, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!178 = distinct !{!178, !36}
!179 = !{!180}
!180 = distinct !{!180, !181, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!181 = distinct !{!181, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!182 = !{!183}
!183 = distinct !{!183, !184, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!184 = distinct !{!184, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!185 = distinct !{!185, !36}
!186 = !{!187}
!187 = distinct !{!187, !188, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl: argument 0"}
!188 = distinct !{!188, !"_ZNKSt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorIS9_SaIS9_EEEEEplEl"}
!189 = distinct !{!189, !36}
!190 = distinct !{!190, !36}
!191 = !{!192, !194, !196, !198, !200}
!192 = distinct !{!192, !193, !"_ZNSt20__copy_move_backwardILb1ELb0ESt26random_access_iterator_tagE13__copy_move_bISt16reverse_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEESD_EET0_T_SF_SE_: argument 0"}
!193 = distinct !{!193, !"_ZNSt20__copy_move_backwardILb1ELb0ESt26random_access_iterator_tagE13__copy_move_bISt16reverse_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEESD_EET0_T_SF_SE_"}
!194 = distinct !{!194, !195, !"_ZSt23__copy_move_backward_a2ILb1ESt16reverse_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEESA_ET1_T0_SC_SB_: argument 0"}
!195 = distinct !{!195, !"_ZSt23__copy_move_backward_a2ILb1ESt16reverse_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEESA_ET1_T0_SC_SB_"}
!196 = distinct !{!196, !197, !"_ZSt23__copy_move_backward_a1ILb1ESt16reverse_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEESA_ET1_T0_SC_SB_: argument 0"}
!197 = distinct !{!197, !"_ZSt23__copy_move_backward_a1ILb1ESt16reverse_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEESA_ET1_T0_SC_SB_"}
!198 = distinct !{!198, !199, !"_ZSt22__copy_move_backward_aILb1ESt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEESG_ET1_T0_SI_SH_: argument 0"}
!199 = distinct !{!199, !"_ZSt22__copy_move_backward_aILb1ESt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEESG_ET1_T0_SI_SH_"}
!200 = distinct !{!200, !201, !"_ZSt13move_backwardISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEESG_ET0_T_SI_SH_: argument 0"}
!201 = distinct !{!201, !"_ZSt13move_backwardISt16reverse_iteratorIN9__gnu_cxx17__normal_iteratorIPSt4pairIlNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEESt6vectorISA_SaISA_EEEEESG_ET0_T_SI_SH_"}
!202 = distinct !{!202, !36}
!203 = distinct !{!203, !36}
!204 = distinct !{!204, !36}
!205 = !{!39, !41, i64 24}
!206 = !{!39, !41, i64 16}
!207 = distinct !{!207, !36}
!208 = !{!209, !10, i64 0}
!209 = !{!"_ZTSSt4pairIKliE", !10, i64 0, !6, i64 8}
!210 = !{!209, !6, i64 8}
!211 = distinct !{!211, !36}
