from random import choices

def turn():
    hand, score, rolls = 5, 0, 0
    while hand:
        faces = choices(range(1, 7), k=hand)
        print("Rolling...", ", ".join(map(str, faces)))
        safe = [f for f in faces if f not in (2, 5)]
        if len(safe) < hand:
            print("Ouch! You lose", hand - len(safe), "dice")
        else:
            score += sum(faces)
        hand = len(safe)
        rolls += 1
        print("Score so far:", score)
        print("Dice left:", hand)
    print(f"All dice are gone. You scored {score} and rolled {rolls} times.")
    return score

print("DROP DEAD - avoid the 2s and 5s!")
best = 0
ans = "y"
while ans == "y":
    s = turn()
    if s > best:
        print("New record!")
        best = s
    ans = ""
    while ans not in ["y", "n"]:
        ans = input("Play another (y or n): ").lower()
print("Your highest score was", best)
