import random

digits = ["1", "2", "3", "4", "5", "6"]
random.shuffle(digits)
code = digits[0] + digits[1] + digits[2] + digits[3]

print("Cows and Bulls")
print("I have a code of 4 different digits from 1 to 6. You have 8 guesses.")
used = 0
won = False
while used < 8 and not won:
    guess = input("Enter your guess: ")
    if len(guess) != 4 or len(set(guess)) != 4:
        print("Invalid guess. Use 4 different digits.")
        continue
    used += 1
    if guess == code:
        won = True
    else:
        bulls = 0
        cows = 0
        for i in range(4):
            if guess[i] == code[i]:
                bulls += 1
            elif guess[i] in code:
                cows += 1
        print("Bulls: " + str(bulls) + ", Cows: " + str(cows))
if won:
    print("You win! Guesses used:", used)
else:
    print("You lose. The code was " + code + ".")
