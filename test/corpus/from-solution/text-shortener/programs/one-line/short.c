#include <stdio.h>
#include <string.h>
int main() {
    char in[300], out[300];
    int n = 0, all = 0;
    while (printf("msg: "), fgets(in, sizeof in, stdin)) {
        in[strcspn(in, "\n")] = 0;
        if (strcmp(in, "quit") == 0) break;
        int len = strlen(in), k = 0;
        for (char *w = strtok(in, " "); w; w = strtok(NULL, " ")) {
            if (k) out[k++] = ' ';
            if (!strcmp(w, "and")) out[k++] = '&';
            else if (!strcmp(w, "you")) out[k++] = 'u';
            else if (!strcmp(w, "are")) out[k++] = 'r';
            else for (int i = 0; w[i]; i++) if (i == 0 || !strchr("aeiouAEIOU", w[i])) out[k++] = w[i];
        }
        out[k] = 0;
        printf("%s (saved %d)\n", out, len - k);
        n++;
        all += len - k;
    }
    printf("%d msgs, %d saved\n", n, all);
    return 0;
}
