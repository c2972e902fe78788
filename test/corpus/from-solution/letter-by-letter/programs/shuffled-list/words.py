import random
wordlist = "garden garlic pencil pepper planet plants".split()
random.shuffle(wordlist)
secret = wordlist[0]
display = ["-"] * 6
lives = 4
won = False
while lives > 0 and not won:
    display[4 - lives] = secret[4 - lives]
    print("".join(display))
    g = input("whats the word? ")
    while g == "":
        g = input("type something! ")
    if g == secret:
        won = True
    else:
        lives -= 1
        print("no,", g, "is wrong.", lives, "tries left")
if won:
    print("correct!!! you get", lives * 10, "points")
else:
    print("you lose, it was " + secret)
    print("you get 0 points")
