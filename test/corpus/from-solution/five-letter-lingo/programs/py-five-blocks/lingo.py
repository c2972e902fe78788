import random
wordlist = ["crane","plant","house","brick","storm","lemon","tiger","cloud"]
num = random.randint(0,7)
word = wordlist[num]
# print(word)
lives = 5
while lives > 0 :
    print ("You have",lives,"trys left")
    guess = input ("Guess the word: ")
    if len(guess) < 5 :
        print ("Too short!")
    elif len(guess) > 5 :
        print ("Too long!")
    elif guess == word :
        print ("Thats it, you win! It took you",6-lives,"trys")
        break
    else :
        l1 = l2 = l3 = l4 = l5 = "-"
        if guess[0] in word : l1 = "Y"
        if guess[1] in word : l2 = "Y"
        if guess[2] in word : l3 = "Y"
        if guess[3] in word : l4 = "Y"
        if guess[4] in word : l5 = "Y"
        if guess[0] == word[0] : l1 = "G"
        if guess[1] == word[1] : l2 = "G"
        if guess[2] == word[2] : l3 = "G"
        if guess[3] == word[3] : l4 = "G"
        if guess[4] == word[4] : l5 = "G"
        print (l1,l2,l3,l4,l5)
        lives = lives - 1
if lives == 0 :
    print ("The word was",word)
    print ("You loose. Better luck next time")
