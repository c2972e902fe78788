from random import randint
a = ['the','a','one','some']
n = ['boy','girl','dog','town','car']
v = ['drove','jumped','ran','walked']
p = ['to','from','over','under']
amount = 0
while amount < 1 or amount > 6:
    amount = int(input('amount of lines (max 6)? '))
    if amount < 1 or amount > 6: print('error, bad amount')
line = 0
dogs = 0
while line < amount:
    line += 1
    i = randint(0,4)
    j = randint(0,3)
    if j >= i: j += 1
    print(line, '-', a[randint(0,3)].title(), n[i], v[randint(0,3)], p[randint(0,3)], a[randint(0,3)], n[j] + '.')
    if i == 2 or j == 2: dogs += 1
print('-'*30)
print('words written:', amount*6)
print('lines that have the dog:', dogs)
