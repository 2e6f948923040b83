/** What the node types of one grammar mean. Each field lists types, with spaces between. */
interface NodeTypes {
  import?: string;
  /** Adds keywords or decorators to the declaration that is its last child. */
  wrapper?: string;
  /** Has no row: its children stand in its place. */
  transparent?: string;
  namespace?: string;
  type?: string;
  function?: string;
  value?: string;
  section?: string;
  item?: string;
}

export type Role = keyof NodeTypes;

const SCRIPT: NodeTypes = {
  import: 'import_statement import_alias',
  wrapper: 'export_statement ambient_declaration expression_statement',
  namespace: 'internal_module module statement_block',
  type: 'class_declaration abstract_class_declaration class interface_declaration enum_declaration',
  function:
    'function_declaration generator_function_declaration function_signature method_definition method_signature ' +
    'abstract_method_signature',
  value:
    'lexical_declaration variable_declaration type_alias_declaration public_field_definition field_definition ' +
    'property_signature assignment_expression pair',
};

const C_FAMILY: NodeTypes = {
  import: 'preproc_include using_declaration',
  wrapper: 'template_declaration',
  transparent: 'linkage_specification declaration_list',
  namespace: 'namespace_definition',
  type: 'class_specifier struct_specifier union_specifier enum_specifier',
  function: 'function_definition',
  value:
    'declaration field_declaration type_definition alias_declaration concept_definition preproc_def ' +
    'preproc_function_def',
};

const NODE_TYPES = {
  bash: { function: 'function_definition', value: 'variable_assignment declaration_command' },
  c: C_FAMILY,
  cpp: C_FAMILY,
  csharp: {
    import: 'using_directive extern_alias_directive',
    wrapper: 'global_statement',
    namespace: 'namespace_declaration file_scoped_namespace_declaration',
    type: 'class_declaration struct_declaration interface_declaration enum_declaration record_declaration',
    function:
      'method_declaration constructor_declaration destructor_declaration operator_declaration indexer_declaration ' +
      'conversion_operator_declaration local_function_statement delegate_declaration',
    value: 'field_declaration property_declaration event_declaration event_field_declaration',
  },
  css: {
    import: 'import_statement',
    type: 'rule_set media_statement supports_statement keyframes_statement scope_statement at_rule',
  },
  go: {
    import: 'import_spec',
    transparent: 'import_declaration import_spec_list var_spec_list',
    namespace: 'package_clause const_declaration var_declaration type_declaration',
    type: 'type_spec type_alias',
    function: 'function_declaration method_declaration method_elem',
    value: 'const_spec var_spec field_declaration',
  },
  java: {
    import: 'import_declaration',
    transparent: 'enum_body_declarations',
    namespace: 'package_declaration module_declaration',
    type: 'class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration',
    function:
      'method_declaration constructor_declaration compact_constructor_declaration annotation_type_element_declaration',
    value: 'field_declaration constant_declaration enum_constant',
  },
  javascript: SCRIPT,
  json: { section: 'pair', item: 'object array' },
  kotlin: {
    import: 'import',
    namespace: 'package_header',
    type: 'class_declaration object_declaration companion_object',
    function: 'function_declaration secondary_constructor',
    value: 'property_declaration type_alias enum_entry',
  },
  php: {
    import: 'namespace_use_declaration',
    namespace: 'namespace_definition',
    type: 'class_declaration interface_declaration trait_declaration enum_declaration',
    function: 'function_definition method_declaration',
    value: 'const_declaration property_declaration enum_case',
  },
  python: {
    import: 'import_statement import_from_statement future_import_statement',
    wrapper: 'decorated_definition expression_statement',
    type: 'class_definition',
    function: 'function_definition',
    value: 'assignment type_alias_statement pair',
  },
  ruby: {
    namespace: 'module',
    type: 'class singleton_class',
    function: 'method singleton_method',
    value: 'assignment',
  },
  rust: {
    import: 'use_declaration extern_crate_declaration',
    namespace: 'foreign_mod_item',
    type: 'mod_item struct_item enum_item union_item trait_item impl_item',
    function: 'function_item function_signature_item',
    value: 'const_item static_item type_item associated_type macro_definition field_declaration enum_variant',
  },
  tsx: SCRIPT,
  typescript: SCRIPT,
  yaml: { section: 'block_mapping_pair flow_pair', item: 'block_sequence_item document' },
} satisfies Record<string, NodeTypes>;

/** The name of a file in `scripts/grammars/`. */
export type Grammar = keyof typeof NODE_TYPES;

export const rolesIn = (grammar: Grammar): ReadonlyMap<string, Role> =>
  new Map(
    Object.entries(NODE_TYPES[grammar]).flatMap(([role, types]) =>
      types.split(' ').map((type: string) => [type, role as Role]),
    ),
  );
