import java.util.*;
public class Chomp {
    static char[] bar = "P###########".toCharArray();
    static void eat(int s) {
        for (int i = s; i < 12; i++) if (i % 4 >= s % 4) bar[i] = '.';
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int bites = 0;
        while (bar[0] == 'P') {
            for (int i = 0; i < 12; i++) System.out.print(bar[i] + (i % 4 == 3 ? "\n" : " "));
            int s;
            while (true) {
                System.out.print("Row: ");
                s = (in.nextInt() - 1) * 4;
                System.out.print("Column: ");
                s += in.nextInt() - 1;
                if (bar[s] != '.') break;
                System.out.println("That square is already eaten.");
            }
            bites++;
            eat(s);
            if (s == 0) { System.out.println("You ate the poison. The computer wins!"); break; }
            ArrayList<Integer> free = new ArrayList<>();
            for (int i = 0; i < 12; i++) if (bar[i] == '#') free.add(i);
            Collections.shuffle(free);
            s = free.isEmpty() ? 0 : free.get(0);
            System.out.println("Computer bites row " + (s / 4 + 1) + ", column " + (s % 4 + 1) + ".");
            eat(s);
            if (s == 0) System.out.println("The computer ate the poison. You win!");
        }
        System.out.println("Your bites: " + bites);
    }
}
