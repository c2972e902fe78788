import random
def one_word():
    w = random.choice("candle camera castle market marble magnet".split())
    print("I picked a 6 letter word:", w[0] + "-----")
    if input("First guess: ").lower() == w:
        print("Amazing, thats right! 30 points")
        return 30
    print("Wrong. Have another letter:", w[0:2] + "----")
    if input("Second guess: ").lower() == w:
        print("Good, thats right! 20 points")
        return 20
    print("Wrong. Have another letter:", w[0:3] + "---")
    if input("Last guess: ").lower() == w:
        print("Phew, thats right! 10 points")
        return 10
    print("Wrong. My word was " + w + ".")
    return 0
print("Guess my word in 3 tries. The faster you get it the more points you get.")
t = one_word()
print("Total points:", t)
while input("Go again (y/n): ") in ["y", "Y"]:
    t = t + one_word()
    print("Total points:", t)
print("Your final score is", t)
