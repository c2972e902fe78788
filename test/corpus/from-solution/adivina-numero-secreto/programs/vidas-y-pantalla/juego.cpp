#include <iostream>
#include <random>
using namespace std;
#define RESET "\x1b[0m"
#define ROJO  "\x1b[31m"
#define VERDE "\x1b[1;32m"
#define CYAN  "\x1b[36m"

void cabecera() {
    cout << "\x1b[2J\x1b[1;1H";
    cout << CYAN << "╔════════════════╗\n";
    cout <<         "║ NÚMERO SECRETO ║\n";
    cout <<         "╚════════════════╝" << RESET << endl;
}

int main() {
    random_device rd;
    mt19937 motor(rd());
    int secreto = uniform_int_distribution<int>(1, 20)(motor);
    int vidas = 5, apuesta;
    cabecera();
    while (vidas > 0) {
        cout << "Vidas: " << ROJO;
        for (int i = 0; i < vidas; i++) cout << "♥ ";
        cout << RESET << "\nElige un número (1-20): ";
        cin >> apuesta;
        cabecera();
        if (apuesta < 1 || apuesta > 20) {
            cout << ROJO << "¡Eso no está en el rango!" << RESET << endl;
            continue;
        }
        if (apuesta == secreto) {
            cout << VERDE << "¡GANASTE! Bien hecho, lo lograste en " << 6 - vidas << " intento(s)" << RESET << endl;
            return 0;
        }
        vidas--;
        cout << "El " << apuesta << " es demasiado " << (apuesta > secreto ? "alto" : "bajo") << endl;
    }
    cout << ROJO << "PERDISTE. " << RESET << "El número secreto era " << secreto << endl;
}
