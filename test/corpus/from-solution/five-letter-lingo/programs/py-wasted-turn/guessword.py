import random

def clue(secret, guess):
    marks = []
    for i in range(5):
        if guess[i] == secret[i]:
            marks.append('G')
        elif guess[i] in secret:
            marks.append('Y')
        else:
            marks.append('-')
    return ''.join(marks)

def main():
    words = ['crane', 'plant', 'house', 'brick', 'storm', 'lemon', 'tiger', 'cloud']
    secret = words[random.randrange(len(words))]
    print('Guess my word!')
    for attempt in range(1, 6):
        guess = input('Your guess: ')
        if len(guess) != 5:
            print('Needs to be five letters, try again')
            continue
        if guess == secret:
            print('You win! You used', attempt, 'guesses')
            return
        print('Clue:', clue(secret, guess))
    print('You lose, the word was', secret)

if __name__ == '__main__':
    main()
