import random
words = {"TIGER": "Animal", "TURTLE": "Animal", "MANGO": "Fruit", "BANANA": "Fruit", "PIANO": "Instrument", "TRUMPET": "Instrument"}
print("+--------------+\n| MYSTERY WORD |\n+--------------+")
w = g = 0
again = "y"
while again == "y":
    g += 1
    s = random.choice(list(words))
    print("_ " * len(s), f"({len(s)} letters)")
    lives = 4
    while lives:
        if input("Word? ").upper() == s:
            print(f"Winner! You needed {5 - lives} guess(es).")
            w += 1
            break
        lives -= 1
        print("Nope!")
        if lives == 3: print("Category:", words[s])
        if lives == 2: print("Starts with:", s[0])
        if lives == 1: print("Ends with:", s[-1])
        if lives: print(lives, "to go")
    else:
        print("You lost... it was", s)
    again = input("Another round? ")
print("Played:", g)
print("Won:", w)
