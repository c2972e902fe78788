#include <stdio.h>

int main()
{
    int choice, num, k;
    int nums[13] = {1000,900,500,400,100,90,50,40,10,9,5,4,1};
    char rom[13][3] = {"M","CM","D","CD","C","XC","L","XL","X","IX","V","IV","I"};
    while (1) {
        printf("1. Binary\n2. Hex\n3. Roman\n4. Quit\nChoice: ");
        scanf("%d", &choice);
        if (choice == 4) break;
        if (choice < 1 || choice > 4) { printf("Bad choice\n"); continue; }
        printf("Number: ");
        scanf("%d", &num);
        if (num < 1 || num > 3999) { printf("Out of range\n"); continue; }
        printf("Result: ");
        if (choice == 1) {
            while (num > 0) { printf("%d", num % 2); num /= 2; }
        } else if (choice == 2) {
            printf("%X", num);
        } else {
            for (k = 0; k < 13; k++)
                while (num >= nums[k]) { printf("%s", rom[k]); num -= nums[k]; }
        }
        printf("\n");
    }
    printf("Bye\n");
    return 0;
}
