#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int aleatorio(int min, int max){
   return min + rand() % (max - min + 1);
}

int pedir(int turno){
   int v;
   do {
      printf("[%d/5] Que numero es? ", turno);
      scanf("%d", &v);
      if (v < 1 || v > 20) puts("Valor fuera de los limites, este no cuenta");
   } while (v < 1 || v > 20);
   return v;
}

int main(void){
   srand(time(NULL));
   int objetivo = aleatorio(1, 20);
   int turno = 0, v = -1;
   puts("Bienvenido, haber si adivinas mi numero");
   while (v != objetivo && turno != 5) {
      turno++;
      v = pedir(turno);
      usleep(200000);
      if (v < objetivo) puts("No... prueba mas arriba");
      else if (v > objetivo) puts("No... prueba mas abajo");
   }
   if (v == objetivo) printf("Exelente, lo as adivinado! Intentos: %d\n", turno);
   else printf("Se acabaron los intentos, perdiste. La respuesta era %d\n", objetivo);
   puts("Hasta luego");
   return 0;
}
