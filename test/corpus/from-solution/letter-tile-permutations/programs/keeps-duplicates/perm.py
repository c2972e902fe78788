def permute(s, answer):
    if len(s) == 0:
        print(answer)
        return 1
    total = 0
    for i in range(len(s)):
        total += permute(s[:i] + s[i+1:], answer + s[i])
    return total

s = input("Enter the tiles: ")
if len(s) > 4:
    print("That word is too long.")
else:
    print("Total:", permute(s, ""))
