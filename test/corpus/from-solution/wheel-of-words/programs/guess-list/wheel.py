import random
word=random.choice(["banana","rocket","letter","garden","tomato"])
used=[]
money=0
for t in range(6):
    print("Word: "+"".join(c if c in used else "-" for c in word))
    spin=random.choice([100,200,500])
    print(f"You spun {spin}.")
    g=input("Letter: ")
    if g in used: print("Already guessed.")
    elif g not in word: print("Not in the word.")
    else:
        n=word.count(g)
        money+=n*spin
        print(f"Found {n}, you earn {n*spin}.")
    used.append(g)
    if all(c in used for c in word):
        print("You solved it!")
        break
print(f"The word was {word}.")
print("Winnings:",money)
