#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    int secreto = 0, n, intentos = 0;
    bool gana = false;
    srand(time(NULL));
    system("clear");
    cout << "--- ADIVINA EL NUMERO (1 a 20) ---" << endl;
    while (intentos < 5)
    {
        secreto = rand() % 20 + 1;
        cout << "Introduzca su numero: ";
        cin >> n;
        if (n > 0 && n < 20)
        {
            if (n == secreto) { gana = true; break; }
            if (n < secreto) cout << "El numero secreto es mayor" << endl;
            if (n > secreto) cout << "El numero secreto es menor" << endl;
            intentos++;
        }
        else cout << "Numero fuera de rango" << endl;
    }
    if (gana)
        cout << "Enhorabuena, ha acertado en " << intentos << " intentos" << endl;
    else
        cout << "Ha perdido. El numero era el " << secreto << endl;
    return 0;
}
