import random

words = ["apple", "bread", "chair", "plant", "stone", "tiger"]
answer = random.choice(words)
print("~~~ WORD DETECTIVE ~~~")
print("I'm thinking of a word. Can you find it?")
print("G = right spot, Y = wrong spot, X = not in my word")
tries = 0
found = False
while tries < 6 and not found:
    word = input("\nTry " + str(tries + 1) + " of 6 > ").lower()
    if len(word) != 5:
        print("That doesn't have five letters!")
    else:
        tries += 1
        clue = ""
        for i in range(5):
            if word[i] == answer[i]:
                clue += "G"
            elif word[i] in answer:
                clue += "Y"
            else:
                clue += "X"
        print("Your clue:", clue)
        found = word == answer
if found:
    print("Congratulations, you got it in", tries, "tries!")
else:
    print("Out of tries, you lost. My word was", answer)
print("Thanks for playing!")
