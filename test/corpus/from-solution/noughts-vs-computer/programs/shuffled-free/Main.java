import java.util.*;
public class Main {
    static String b = "123456789";
    static boolean winner(char p) {
        for (String l : "012 345 678 036 147 258 048 246".split(" ")) {
            int n = 0;
            for (char c : l.toCharArray()) if (b.charAt(c - '0') == p) n++;
            if (n == 3) return true;
        }
        return false;
    }
    static void show() {
        System.out.println("Current board:");
        for (int i = 0; i < 9; i++) System.out.print(b.charAt(i) + (i % 3 == 2 ? "\n" : " "));
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Integer> open = new ArrayList<>(Arrays.asList(1, 2, 3, 4, 5, 6, 7, 8, 9));
        while (!winner('X') && !winner('O') && !open.isEmpty()) {
            show();
            Collections.sort(open);
            System.out.print("Open squares: " + open + "\nPick one: ");
            Integer p = in.nextInt();
            while (!open.remove(p)) {
                System.out.print("Not available.\nPick one: ");
                p = in.nextInt();
            }
            b = b.replace("" + p, "X");
            if (!winner('X') && !open.isEmpty()) {
                Collections.shuffle(open);
                int c = open.remove(0);
                b = b.replace("" + c, "O");
                System.out.println("The computer went in " + c);
            }
        }
        show();
        if (winner('X')) System.out.println("Game over, you are the winner");
        else if (winner('O')) System.out.println("Game over, you lost");
        else System.out.println("Game over, nobody won");
    }
}
