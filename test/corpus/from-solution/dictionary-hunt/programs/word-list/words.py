import random
WORDS = ["bake", "bark", "cake", "card", "lake", "lark", "mark", "ward"]

def in_place(a, b):
    return len([i for i in range(4) if a[i] == b[i]])

print("I'm thinking of one of these:", ", ".join(WORDS))
random.shuffle(WORDS)
answer = WORDS.pop()
lives = 4
won = False
while lives > 0 and not won:
    word = input(f"({lives} left) Your word: ").strip()
    lives -= 1
    if word == answer:
        won = True
    else:
        print(f"{in_place(word, answer)}/4 letters are in the correct spot")
        print("Look earlier in the dictionary" if answer < word else "Look later in the dictionary")
        if lives == 2:
            print("Bonus hint: ___" + answer[3])
if won:
    print("Yes!! It was", answer, "- tries used:", 4 - lives)
else:
    print("You lose, my word was", answer)
