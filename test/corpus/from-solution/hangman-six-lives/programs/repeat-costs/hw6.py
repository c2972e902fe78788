import random
options = ('apple', 'letter', 'street', 'pasta', 'teapot', 'parrot')
answer = options[random.randrange(len(options))]
right = ''
lives = 6
print('--- Hangman ---')
while True:
    text = ''
    for ch in answer:
        text += ch + ' ' if ch in right else '_ '
    if '_' not in text:
        print('You win! The word was', answer)
        break
    if lives == 0:
        print('You lose! The word was', answer)
        break
    print(text)
    print(lives, 'lives left')
    guess = input('Pick a letter: ').lower()
    if guess in right:
        print('You picked that one already')
    elif guess in answer:
        right += guess
        print('Yes, its in the word')
    else:
        lives = lives - 1
        print('No, its not in the word')
