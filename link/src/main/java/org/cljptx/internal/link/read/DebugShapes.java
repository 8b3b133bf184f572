package org.cljptx.internal.link.read;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks, in a module's text, what the DWARF writer assumes and LLVM's verifier does not check. */
final class DebugShapes {
  private static final Pattern NODE =
      Pattern.compile("(?m)^(![0-9]+) = (?:distinct )?!(DI\\w+)\\((.*)\\)$");
  private static final Pattern STRING_OR_FIELD =
      Pattern.compile("\"[^\"]*\"|(\\w+): (![0-9]+|DW_TAG_\\w+)");
  private static final Set<String> TYPED =
      Set.of("DILocalVariable", "DIGlobalVariable", "DISubprogram");
  private static final Set<String> LOCAL_SCOPES =
      Set.of("DISubprogram", "DILexicalBlock", "DILexicalBlockFile");
  private static final Set<String> TAGS_WITH_A_BASE = Set.of("DW_TAG_member", "DW_TAG_array_type");

  /** The fields that the writer follows until there is none. */
  private static final Set<String> CHAINS = Set.of("baseType", "scope", "inlinedAt");

  /** Its fields are the tag and those that name another node. */
  private record Node(String kind, Map<String, String> fields) {}

  private final Map<String, Node> nodes = new HashMap<>();

  private DebugShapes(String text) {
    for (Matcher node = NODE.matcher(text); node.find(); ) {
      Map<String, String> fields = new HashMap<>();
      for (Matcher field = STRING_OR_FIELD.matcher(node.group(3)); field.find(); ) {
        if (field.group(1) != null) {
          fields.put(field.group(1), field.group(2));
        }
      }
      nodes.put(node.group(1), new Node(node.group(2), fields));
    }
  }

  static boolean areSound(String text) {
    var shapes = new DebugShapes(text);
    return shapes.nodes.values().stream().allMatch(shapes::isSound)
        && CHAINS.stream().allMatch(shapes::alwaysEnds);
  }

  private boolean isSound(Node node) {
    Map<String, String> fields = node.fields();
    return (!fields.containsKey("file") || kindOf(node, "file").equals("DIFile"))
        && !(node.kind().equals("DISubprogram") && LOCAL_SCOPES.contains(kindOf(node, "scope")))
        && (!TYPED.contains(node.kind()) || fields.containsKey("type"))
        && (!TAGS_WITH_A_BASE.contains(fields.getOrDefault("tag", ""))
            || fields.containsKey("baseType"));
  }

  private boolean alwaysEnds(String field) {
    Set<Node> ending = new HashSet<>();
    for (Node start : nodes.values()) {
      Set<Node> path = new HashSet<>();
      for (Node at = start; at != null && !ending.contains(at); at = follow(at, field)) {
        if (!path.add(at)) {
          return false;
        }
      }
      ending.addAll(path);
    }
    return true;
  }

  private String kindOf(Node node, String field) {
    Node named = follow(node, field);
    return named == null ? "" : named.kind();
  }

  private @Nullable Node follow(Node node, String field) {
    return nodes.get(node.fields().get(field));
  }
}
