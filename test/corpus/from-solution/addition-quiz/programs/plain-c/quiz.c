#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int i, a, b, o, u, s = 0;
    srand(time(NULL));
    for (i = 1; i <= 5; i++) {
        a = rand() % 20 + 1; b = rand() % 20 + 1; o = rand() % 2;
        printf("\nQuestion %d of 5\n%d %c %d = ? ", i, a, "+-"[o], b);
        scanf("%d", &u);
        if (u == (o ? a - b : a + b)) { printf("Right answer\n"); s++; }
        else printf("Wrong answer. Right answer is %d\n", o ? a - b : a + b);
    }
    printf("Marks: %d/5\n", s);
    if (s == 5) puts("Grade A, outstanding"); else if (s >= 3) puts("Grade B, fine"); else puts("Grade F, revise");
}
