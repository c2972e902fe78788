#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int i, a, b, c, right = 0;
    srand(time(NULL));
    printf("Type the answer under the line.\n");
    for (i = 0; i < 5; i++) {
        a = 1 + rand() % 5;
        b = 1 + rand() % 5;
        printf("\n  %d\n+ %d\n---\n  ", a, b);
        scanf("%d", &c);
        if (c != a + b) printf("No, it should be %d\n", a + b);
        else { printf("Yes!\n"); right++; }
    }
    printf("\n%d/5 right (%d%%)\n", right, right * 20);
    printf(right > 1 ? "PASS\n" : "Not a pass, keep practicing\n");
    return 0;
}
