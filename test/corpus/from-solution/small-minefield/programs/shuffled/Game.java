import java.util.*;
public class Game {
    static String[] view = new String[16];
    static void print() {
        for (int i = 0; i < 16; i++) System.out.print("[" + view[i] + "]" + (i % 4 == 3 ? "\n" : ""));
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        ArrayList<Boolean> field = new ArrayList<>();
        for (int i = 0; i < 16; i++) { field.add(i < 3); view[i] = "#"; }
        Collections.shuffle(field);
        int togo = 13;
        boolean alive = true;
        while (alive && togo > 0) {
            print();
            System.out.println("Safe spots remaining: " + togo);
            System.out.println("Enter a row");
            int r = sc.nextInt() - 1;
            System.out.println("Enter a column");
            int c = sc.nextInt() - 1;
            if (r < 0 || c < 0 || r > 3 || c > 3) System.out.println("Invalid coordinates.");
            else if (!view[r * 4 + c].equals("#")) System.out.println("Spot was already picked.");
            else if (field.get(r * 4 + c)) alive = false;
            else {
                int n = 0;
                for (int i = 0; i < 16; i++)
                    if (field.get(i) && Math.abs(i / 4 - r) < 2 && Math.abs(i % 4 - c) < 2) n++;
                view[r * 4 + c] = "" + n;
                togo--;
            }
        }
        System.out.println(alive ? "All clear, you won!" : "You hit a mine and lost :(");
        System.out.println("Here is where the mines were:");
        for (int i = 0; i < 16; i++) if (field.get(i)) view[i] = "*";
        print();
    }
}
