#include <stdio.h>

int main() {
    int num, list[32], used = 0;
    printf("Input a number to factorise: ");
    scanf("%d", &num);
    if (num <= 1) {
        printf("ERROR! Number must be bigger than 1.\n");
        return 0;
    }
    int rest = num;
    while (rest % 2 == 0) { list[used++] = 2; rest /= 2; }
    for (int odd = 3; rest > 1; odd += 2)
        while (rest % odd == 0) { list[used++] = odd; rest /= odd; }
    printf("\nPrime factors of %d: ", num);
    for (int i = 0; i < used; i++) printf("%d, ", list[i]);
    printf("\n%d has %d prime factor(s).\n", num, used);
    return 0;
}
