from random import randint
words = "cat goat toad otter rat".split()
w = words[randint(0, 4)]
tried = ""
turns = 5
while turns > 0:
    blanks = 0
    line = ""
    for ch in w:
        if ch in tried:
            line = line + ch + " "
        else:
            line = line + "_ "
            blanks += 1
    print(line)
    if blanks == 0:
        print("you win the word is " + w)
        break
    print("you can miss", turns, "more times")
    x = input("guess:")
    tried = tried + x
    if x in w:
        print("yes")
    else:
        print("no")
        turns -= 1
if turns == 0:
    print("you lose the word is " + w)
