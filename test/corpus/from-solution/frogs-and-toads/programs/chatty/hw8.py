print("~~~~~~~~~~~~~~~~~~~~~~\n   Frogs and Toads\n~~~~~~~~~~~~~~~~~~~~~~")
print("Step into the gap or jump over the other kind. No going backwards!")
pads = {1: "F", 2: "F", 3: "_", 4: "T", 5: "T"}

def choices():
    found = {}
    for k in pads:
        if pads[k] != "_":
            way = 1 if pads[k] == "F" else -1
            if pads.get(k + way) == "_":
                found[k] = k + way
            elif pads.get(k + 2 * way) == "_" and pads[k + way] != pads[k]:
                found[k] = k + 2 * way
    return found

def show():
    print("  ".join(f"{k}:{pads[k]}" for k in pads))

hops = 0
show()
while choices():
    k = int(input("\nWho should hop next? "))
    if k in choices():
        to = choices()[k]
        pads[to], pads[k] = pads[k], "_"
        hops += 1
        print("Ribbit!")
        show()
    else:
        print("Oops, that move is not allowed.")
if "".join(pads.values()) == "TT_FF":
    print("Everyone got across, you win!")
else:
    print("Uh oh, everyone is stuck.")
print("That took", hops, "moves. Bye!")
