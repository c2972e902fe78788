import random

def play(n, used):
    if used == 5:
        print("thats all 5 gone, you lose")
        print("the secret number:", n)
        return
    guess = int(input("pick a number "))
    if guess not in range(1, 31):
        print("cant pick that")
        return play(n, used)
    if guess == n:
        print("yay correct! number of guesses:", used + 1)
        return
    if guess > n: print("too high", end=" ")
    if guess < n: print("too low", end=" ")
    if abs(n - guess) > 3:
        print("(cold)")
    else:
        print("(close)")
    play(n, used + 1)

play(random.choice(range(1, 31)), 0)
