#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

int main() {
    string origen[4] = {"kilómetros", "kilogramos", "litros", "grados Celsius"};
    string destino[4] = {"millas", "libras", "galones", "grados Fahrenheit"};
    int op;
    double valor, r;

    for (int i = 0; i < 4; i++)
        cout << "(" << i+1 << ") De " << origen[i] << " a " << destino[i] << endl;
    cout << "Seleccione: ";
    cin >> op;
    if (op > 4 || op < 1) {
        cout << "La opción " << op << " no es válida" << endl;
    } else {
        cout << "Valor en " << origen[op-1] << ": ";
        cin >> valor;
        if (valor < 0 && op <= 3) {
            cout << "No se puede convertir un valor negativo" << endl;
        } else {
            if (op == 1) r = valor / 1.609344;
            else if (op == 2) r = valor * 2.20462;
            else if (op == 3) r = valor / 3.78541;
            else r = valor * 1.8 + 32;
            cout << "\nOriginal:   " << valor << " " << origen[op-1] << endl;
            cout << "Convertido: " << fixed << setprecision(2) << r << " " << destino[op-1] << endl;
        }
    }
    cout << "Gracias por usar el programa" << endl;
    return 0;
}
