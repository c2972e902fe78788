#include <cstdlib>
#include <ctime>
#include <iostream>

const int MAXIMO = 20;
const int INTENTOS = 5;

int main() {
    std::srand(static_cast<unsigned>(std::time(nullptr)));
    const int secreto = std::rand() % MAXIMO + 1;
    int usados = 0;
    bool acertado = false;

    std::cout << "=== Adivina el número ===\n";
    std::cout << "He pensado un número del 1 al 20. Tienes 5 intentos.\n";
    while (!acertado && usados < INTENTOS) {
        int numero;
        std::cout << "Escribe tu número: ";
        if (!(std::cin >> numero)) {
            return 1;
        }
        if (numero < 1 || numero > MAXIMO) {
            std::cout << "Fuera de rango: debe estar entre 1 y 20.\n";
            continue;
        }
        usados++;
        if (numero == secreto) {
            acertado = true;
        } else if (secreto > numero) {
            std::cout << "El número secreto es mayor.\n";
        } else {
            std::cout << "El número secreto es menor.\n";
        }
    }

    if (acertado) {
        std::cout << "¡Acertaste! Intentos usados: " << usados << "\n";
    } else {
        std::cout << "Has perdido. El número era " << secreto << ".\n";
    }
    std::cout << "Gracias por jugar.\n";
    return 0;
}
