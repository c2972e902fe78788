import random
def throw(left, wanted):
    if left == 0:
        print("Sorry, you never got a full ship. You get 0 points.")
        return 0
    d = random.choices([1,2,3,4,5,6], k=len(wanted)+2)
    print("Rolling...", " - ".join(map(str, d)))
    for w in wanted[:]:
        if w not in d: break
        d.remove(w)
        wanted.remove(w)
    if wanted == []:
        print("Ready to sail! You get %d points." % sum(d))
        return sum(d)
    return throw(left-1, wanted)

history = [throw(3, [6,5,4])]
while input("\nOne more? [y/n] ").strip() == 'y':
    history.append(throw(3, [6,5,4]))
print("your scores:", history)
print("added up:", sum(history))
print("highest:", max(history))
