import java.util.*;
public class Pond {
    static String[] a = {"F", "F", "_", "T", "T"};
    static int target(int i) {
        if (i < 0 || i >= 5 || a[i].equals("_")) return -1;
        int d = a[i].equals("F") ? 1 : -1;
        if (i + d < 0 || i + d > 4) return -1;
        if (a[i + d].equals("_")) return i + d;
        int j = i + d + d;
        if (j >= 0 && j <= 4 && a[j].equals("_") && !a[i + d].equals(a[i])) return j;
        return -1;
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Help the frogs and toads swap sides!");
        System.out.println(Arrays.toString(a));
        int n = 0;
        boolean over = false;
        while (!over) {
            System.out.println("Which square do you want to move?");
            int i = sc.nextInt() - 1;
            int t = target(i);
            if (t == -1) System.out.println("Thats not a valid move.");
            else {
                System.out.println("The " + (a[i].equals("F") ? "frog " : "toad ") + (Math.abs(t - i) == 2 ? "jumps" : "steps") + " to square " + (t + 1) + ".");
                a[t] = a[i];
                a[i] = "_";
                n++;
                System.out.println(Arrays.toString(a));
            }
            over = true;
            for (int k = 0; k < 5; k++) if (target(k) != -1) over = false;
        }
        if (String.join("", a).equals("TT_FF")) System.out.println("Congrats, you won in " + n + " moves!");
        else System.out.println("Game over, you got stuck after " + n + " moves.");
    }
}
