def say(n, thing):
    if n == 1:
        print("There is 1", thing)
    else:
        print("There are", n, thing + "s")

line = input("Give me a line: ").lower()
say(sum(line.count(x) for x in "aeiou"), "vowel")
say(sum(line.count(x) for x in "bcdfghjklmnpqrstvwxyz"), "consonant")
say(sum(line.count(x) for x in "0123456789"), "digit")
say(line.count(" "), "space")
