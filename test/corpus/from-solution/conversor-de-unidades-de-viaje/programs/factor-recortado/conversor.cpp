#include <iostream>
#include <iomanip>
using namespace std;

int main()
{
    int opcion;
    double cantidad;
    cout << "1) Kilometros -> millas\n2) Kilogramos -> libras\n3) Litros -> galones\n4) Celsius -> Fahrenheit\n";
    cout << "Ingrese su opcion: ";
    cin >> opcion;
    if (opcion < 1 || opcion > 4) { cout << "Opcion incorrecta\n"; return 0; }
    cout << "Ingrese la cantidad: ";
    cin >> cantidad;
    if (opcion != 4 && cantidad < 0) { cout << "No se aceptan negativos\n"; return 0; }
    cout << fixed << setprecision(2) << "La conversion da ";
    switch (opcion)
    {
        case 1: cout << cantidad / 1.609344 << " millas"; break;
        case 2: cout << cantidad * 2.2 << " libras"; break;
        case 3: cout << cantidad / 3.78541 << " galones"; break;
        case 4: cout << cantidad * 9 / 5 + 32 << " Fahrenheit"; break;
    }
    cout << endl;
    return 0;
}
