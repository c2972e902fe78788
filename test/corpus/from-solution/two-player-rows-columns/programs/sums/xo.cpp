#include <iostream>
#include <cstdlib>
int v[3][3];
void show() {
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) std::cout << '[' << "O-X"[v[i][j] + 1] << ']';
        std::cout << '\n';
    }
}
int main() {
    std::cout << "Get three in a row to win.\n";
    show();
    for (int m = 1; m <= 9; m++) {
        int s = m % 2 ? 1 : -1, r, c;
        std::cout << "\nMove " << m << "\n";
        while (true) {
            std::cout << "Row for " << "O-X"[s + 1] << "? ";
            std::cin >> r;
            std::cout << "Column for " << "O-X"[s + 1] << "? ";
            std::cin >> c;
            if (--r < 0 || --c < 0 || r > 2 || c > 2) std::cout << "No such square.\n";
            else if (v[r][c] != 0) std::cout << "Square is not empty.\n";
            else break;
        }
        v[r][c] = s;
        show();
        if (abs(v[r][0] + v[r][1] + v[r][2]) == 3 || abs(v[0][c] + v[1][c] + v[2][c]) == 3 ||
            abs(v[0][0] + v[1][1] + v[2][2]) == 3 || abs(v[0][2] + v[1][1] + v[2][0]) == 3) {
            std::cout << "Winner: " << "O-X"[s + 1] << "\n";
            return 0;
        }
    }
    std::cout << "Draw - no winner\n";
}
