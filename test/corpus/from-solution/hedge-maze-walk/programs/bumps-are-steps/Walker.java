import java.util.Scanner;
public class Walker {
    public static void main(String[] args) {
        char[][] m = {"#######".toCharArray(), "#P..#.#".toCharArray(), "#.#...#".toCharArray(),
                      "#..E#.#".toCharArray(), "#######".toCharArray()};
        Scanner s = new Scanner(System.in);
        int r = 1, c = 1, steps = 0;
        while (true) {
            for (char[] line : m) System.out.println(line);
            System.out.print("Next move? ");
            int r2 = r, c2 = c;
            switch (s.next()) {
                case "w": r2--; break;
                case "s": r2++; break;
                case "a": c2--; break;
                case "d": c2++; break;
                case "q":
                    System.out.println("You gave up after " + steps + " steps");
                    return;
                default:
                    System.out.println("Not a valid move");
                    continue;
            }
            steps++;
            if (m[r2][c2] == 'E') {
                System.out.println("You escaped in " + steps + " steps");
                return;
            }
            if (m[r2][c2] == '#') {
                System.out.println("There is a wall there");
            } else {
                m[r][c] = '.';
                m[r2][c2] = 'P';
                r = r2;
                c = c2;
            }
        }
    }
}
