import re

def convert(word):
    match word:
        case "and":
            return "&"
        case "you":
            return "u"
        case "are":
            return "r"
    return word[:1] + re.sub("[aeiou]", "", word[1:], flags=re.I)

def main():
    count, total = 0, 0
    while True:
        original = input("Input: ").strip()
        if original == "quit":
            print(f"Done! That was {count} message(s), with {total} character(s) saved.")
            return
        output = " ".join(map(convert, original.split()))
        gain = len(original) - len(output)
        print(f"You could write '{output}' instead.")
        print(f"That saves {gain} character(s).")
        if gain == 0:
            print("It was already as short as it gets.")
        count += 1
        total += gain

main()
