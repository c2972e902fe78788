import random


def draw(n):
    p = [c if i < n else " " for i, c in enumerate("O|/\\/\\")]
    print(f"  +---+\n  {p[0]}   |\n {p[2]}{p[1]}{p[3]}  |\n {p[4]} {p[5]}  |\n=======")


words = "apple banana letter planet stone train".split()
chosen = words[random.randint(0, len(words) - 1)]
display = ["_"] * len(chosen)
guessed = []
wrong = 0
print("H A N G M A N")
while True:
    draw(wrong)
    print(" ".join(display))
    print(f"You have {6 - wrong} lives remaning")
    g = input("Your letter? ").lower()
    if g in guessed:
        print(f"You've already guessed {g}, no penalty")
        continue
    guessed.append(g)
    if g in chosen:
        print(f"Yes! {g} is in there")
        for i in range(len(chosen)):
            if chosen[i] == g:
                display[i] = g
    else:
        print(f"Sorry, there is no {g}")
        wrong += 1
    if "_" not in display:
        print("Congrats, you guessed", chosen)
        break
    if wrong == 6:
        draw(wrong)
        print("You got hanged! It was", chosen)
        break
