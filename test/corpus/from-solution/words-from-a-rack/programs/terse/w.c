#include <stdio.h>
#include <string.h>
#include <ctype.h>
int main() {
    char seen[5][64], w[64];
    int n = 0, t = 0, i;
    printf("letters: p a i n t e r s\n");
    while (n < 5) {
        printf("word? ");
        if (scanf("%63s", w) != 1) break;
        int len = strlen(w), bad = 0, dup = 0;
        for (i = 0; i < len; i++) w[i] = tolower(w[i]);
        if (!strcmp(w, "done")) break;
        for (i = 0; i < len; i++) if (!strchr("painters", w[i]) || strchr(w + i + 1, w[i])) bad = 1;
        for (i = 0; i < n; i++) if (!strcmp(seen[i], w)) dup = 1;
        if (len < 3) puts("too short");
        else if (bad) puts("cant make that");
        else if (dup) puts("repeat");
        else { strcpy(seen[n++], w); if (len > 5) len += 5; t += len; printf("+%d\n", len); }
    }
    printf("%d words, %d pts\n", n, t);
}
