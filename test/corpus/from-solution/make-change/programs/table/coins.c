#include <stdio.h>
int main(void) {
    int val[5] = {100, 25, 10, 5, 1};
    float a, b;
    int i, left;
    puts("This program figures out your change.");
    while (1) {
        printf("cost of item, 0 ends> ");
        scanf("%f", &a);
        if (a < 0.001) return 0;
        while (1) {
            printf("money paid> ");
            scanf("%f", &b);
            if (b >= a) break;
            puts("too little, try agian");
        }
        left = (int)(b * 100 + .5) - (int)(a * 100 + .5);
        printf("change = %d.%02d\n", left / 100, left % 100);
        puts("dollars\tquarters\tdimes\tnickels\tpennies");
        for (i = 0; i < 5; i++) {
            printf("%d\t", left / val[i]);
            left %= val[i];
        }
        printf("\n");
    }
}
