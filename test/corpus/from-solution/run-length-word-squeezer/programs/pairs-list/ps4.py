word = input("Please type in a word -> ")

runs = []
for letter in word:
	if len(runs) > 0 and runs[-1][0] == letter:
		runs[-1][1] += 1
	else:
		runs.append([letter, 1])
print(runs)

code = ""
for r in runs:
	code += r[0] + str(r[1])

result = "the same length"
if len(code) < len(word):
	result = "shorter"
elif len(code) > len(word):
	result = "longer"
print(f"'{word}' encodes to '{code}', which is {result}.")
