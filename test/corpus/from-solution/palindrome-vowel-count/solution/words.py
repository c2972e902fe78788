def count_vowels(word):
    return sum(1 for letter in word.lower() if letter in "aeiou")


def main():
    again = "y"
    while again == "y":
        word = input("Enter a word: ")
        backwards = word[::-1]
        print("Reversed:", backwards)
        print("Palindrome:", "yes" if word.lower() == backwards.lower() else "no")
        print("Vowels:", count_vowels(word))
        again = input("Check another word? (y/n): ")
    print("Goodbye!")


main()
