#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
char *en[] = {"dog", "cat", "house", "book", "water", "milk", "sun", "moon", "table", "cheese"};
char *es[] = {"perro", "gato", "casa", "libro", "agua", "leche", "sol", "luna", "mesa", "queso"};
int main() {
    int o[10] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, miss[5], m = 0;
    char ans[50];
    srand(time(NULL));
    for (int i = 9; i > 0; i--) { int j = rand() % (i + 1), t = o[i]; o[i] = o[j]; o[j] = t; }
    printf("Spanish quiz\n\n");
    for (int i = 0; i < 5; i++) {
        printf("Translate %s: ", en[o[i]]);
        scanf("%49s", ans);
        if (strcasecmp(ans, es[o[i]]) == 0) printf("Correct!\n");
        else { printf("Wrong! The answer is %s.\n", es[o[i]]); miss[m++] = o[i]; }
    }
    printf("Score: %d out of 5\n", 5 - m);
    printf(m == 0 ? "No missed words." : "Missed words:");
    for (int i = 0; i < m; i++) printf(" %s", en[miss[i]]);
    printf("\n");
    return 0;
}
