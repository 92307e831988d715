"""A tree of moves as text, such as ``7-F 6.5-1 h7.2-6+2-F @41562877208105 2.4-4``.

Each step follows the one before it, unless ``@`` and a node's id name its parent. A letter before a step is
its maker, if that is not the player alone. A step may stand twice, so one text can be added to another.
"""

from typing import TypeAlias

from game.play.tree import ROOT, Maker, S, TreeNode, id_among

MAX_MOVES = 50_000
"""In one tree: more than a move every two seconds for a whole day, or than the longest link can bring."""

Nodes: TypeAlias = dict[int, TreeNode[str]]

_NO_NODE = -1
_LETTERS = {Maker.PLAYER: "", Maker.ADVISED: "h", Maker.REPLAY: "r", Maker.LINK: "l"}
_MAKERS = {letter: maker for maker, letter in _LETTERS.items()}


def is_too_large(text: str, with_more: int = 0) -> bool:
    # The length spares all but the largest trees the count. No move, with an id before it, takes 40 letters.
    room = MAX_MOVES - with_more
    return len(text) > 3 * room and (text.count("-") > room or len(text) > 40 * MAX_MOVES)


def read_nodes(text: str) -> Nodes:
    """No rule is asked here, and a parent may be in another text."""
    nodes: Nodes = {}
    parent = ROOT
    for word in text.split():
        if word[0] == "@":
            parent = int(word[1:]) if word[1:].isdecimal() and len(word) < 17 else _NO_NODE
            continue
        maker = _MAKERS.get(word[0], Maker.PLAYER)
        step = word.removeprefix(_LETTERS[maker])
        node = id_among(nodes, parent, step)
        if node not in nodes or maker > nodes[node].maker:
            nodes[node] = TreeNode(parent, step, maker)
        parent = node
    return nodes


def write_nodes(nodes: dict[int, TreeNode[S]], last: int | None = ROOT) -> str:
    """To follow a text whose last step is the node ``last``."""
    words = []
    for node, (parent, step, maker) in nodes.items():
        if parent != last:
            words.append(f"@{parent}")
        words.append(f"{_LETTERS[maker]}{step}")
        last = node
    return " ".join(words)


def union(one: str, other: str) -> str:
    """The same whichever comes first. A text to which the other adds nothing stays as it is."""
    longer, shorter = sorted((one, other), key=lambda text: (len(text), text), reverse=True)
    if f"{longer} ".startswith(f"{shorter} ") or not shorter:
        return longer
    both = read_nodes(f"{longer} @{ROOT} {shorter}")
    return next((text for text in (longer, shorter) if read_nodes(text) == both), None) or write_nodes(both)


def extended(text: str, more: str, end: int) -> tuple[str, bool]:
    """With the new steps of ``more`` whose parents it has, and whether that is all of them, and ``end``."""
    nodes, steps, added = read_nodes(text), read_nodes(more), {}
    for node, step in steps.items():
        is_news = node not in nodes or step.maker > nodes[node].maker
        if is_news and (step.parent == ROOT or step.parent in nodes):
            nodes[node] = added[node] = step
    is_whole = {*steps, end} <= {ROOT, *nodes}
    return f"{text} {write_nodes(added, None if text else ROOT)}".strip(), is_whole


def way_to(nodes: Nodes, node: int) -> set[int]:
    way = set()
    while node in nodes and node not in way:
        way.add(node)
        node = nodes[node].parent
    return way


def line_to(text: str, node: int) -> str:
    """The moves that lead to ``node``, or if there are none, those of the longest attempt."""
    nodes = read_nodes(text)
    if node not in nodes:
        depths = {ROOT: 0}
        for each, (parent, _, _) in nodes.items():
            depths[each] = depths.get(parent, 0) + 1
        node = max(depths, key=depths.__getitem__)
    way = way_to(nodes, node)
    return " ".join(step for each, (_, step, _) in nodes.items() if each in way).replace("+", " ")


def trimmed(text: str, kept: int) -> tuple[str, int]:
    """With a tenth of the limit free again, and how many attempts have gone for it, the oldest first.

    The way to the node ``kept`` stays, whatever its length.
    """
    nodes = read_nodes(text)
    safe = way_to(nodes, kept)
    children = dict.fromkeys(nodes, 0)
    for parent, _, _ in nodes.values():
        children[parent] = children.get(parent, 0) + 1
    excess, dropped = text.count("-") - MAX_MOVES * 9 // 10, 0
    for node in [leaf for leaf in nodes if not children[leaf] and leaf not in safe]:
        if excess <= 0:
            break
        dropped += 1
        while node in nodes and not children[node] and node not in safe:
            node, step, _ = nodes.pop(node)
            children[node] -= 1
            excess -= step.count("-")
    return write_nodes(nodes), dropped
