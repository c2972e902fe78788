import random

table = {'gold':'Au', 'silver':'Ag', 'iron':'Fe', 'sodium':'Na',
         'potassium':'K', 'lead':'Pb', 'copper':'Cu', 'tin':'Sn'}
praise = ['Correct, nice one!', 'Thats right!', 'Yes! Correct.']

print("welcome to my chemistry quiz :)")
n = int(input("how many do you want to do? "))
while n not in range(1,9):
    n = int(input("thats not between 1 and 8, try again: "))

score = 0
for i in range(n):
    el = random.choice(list(table.keys()))
    ans = input(el + " = ")
    if ans.capitalize() == table[el]:
        score += 1
        print(random.choice(praise))
    else:
        print("nope, its", table[el])
    print("score so far:", score)
    del table[el]

print()
print("final score", str(score) + "/" + str(n))
print("thats", round(score/n*100, 1), "percent")
