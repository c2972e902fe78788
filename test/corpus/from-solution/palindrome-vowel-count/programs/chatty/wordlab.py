# lab 6 word checker
print("*" * 34)
print("   WELCOME TO THE WORD WIZARD!!")
print("*" * 34)
print("A palindrome is the same forwards and backwards, like mom.")
done = 0
keepGoing = True
while keepGoing:
    print()
    print("Please type in any word you like")
    myWord = input("> ")
    flipped = ""
    total = 0
    for ch in myWord:
        flipped = ch + flipped
        if ch in "aeiouAEIOU":
            total = total + 1
    if flipped.upper() == myWord.upper():
        print("Wow, '" + myWord + "' is a palindrome!")
    else:
        print("Sorry, '" + myWord + "' isn't a palindrome :(")
    print("If you spell it backwards you get '" + flipped + "'.")
    if total == 1:
        print("I found 1 vowel in it.")
    else:
        print("I found", total, "vowels in it.")
    done += 1
    print("Would you like to try an other one? y or n")
    keepGoing = input("> ") == "y"
print("You checked", done, "word(s). See you next time!")
