import random
words = ["candle", "camera", "castle", "market", "marble", "magnet"]
print("~~~~~~~~~~~~~~~~~~\n  MYSTERY  WORD\n~~~~~~~~~~~~~~~~~~")
score = 0
play = "y"
while play == "y":
    secret = words[random.randint(0, 5)]
    tries = 3
    while tries > 0:
        n = 4 - tries
        print(" ".join(secret[:n] + "_" * (6 - n)))
        g = input("whats the word? (" + str(tries) + " tries left) ")
        if g.lower() == secret:
            print("yes!! thats", tries * 10, "points")
            score += tries * 10
            break
        print("nope")
        tries -= 1
    if tries == 0:
        print("out of tries, it was", secret)
    print("score so far:", score)
    play = input("keep playing? y/n ").lower()
print("thanks for playing, you scored", score)
