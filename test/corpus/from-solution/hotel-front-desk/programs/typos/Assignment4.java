import java.util.Scanner;
public class Assignment4 {
    static Scanner k = new Scanner(System.in);
    static int num(String q) { System.out.println(q); return Integer.parseInt(k.nextLine().trim()); }
    public static void main(String[] args) {
        String[] g = new String[5];
        int[] owed = new int[5];
        int money = 0, c;
        System.out.println("Welcom to the hotel system");
        while ((c = num("Type 1 to checkin, 2 to checkout, 3 to see rooms, 4 to quit")) != 4) {
            if (c == 1 || c == 2) {
                int r = num("What room") - 1;
                if (r < 0 || r > 4) System.out.println("That room dosent exist");
                else if (c == 2 && g[r] == null) System.out.println("Its allready empty");
                else if (c == 2) { System.out.println(g[r] + " has to pay $" + owed[r]); money += owed[r]; g[r] = null; }
                else if (g[r] != null) System.out.println("Its ocupied");
                else {
                    System.out.println("Whats the name");
                    g[r] = k.nextLine();
                    int n = num("How many nites");
                    if (n > 6) n--;
                    owed[r] = r <= 2 ? n * 80 : n * 120;
                    System.out.println("Checked in succesfully");
                }
            } else if (c == 3) {
                for (int i = 0; i < 5; i++) System.out.println("Room " + (i + 1) + (g[i] == null ? " is vacent" : " has " + g[i]));
            } else System.out.println("Not a valid choise");
        }
        System.out.println("The hotel made $" + money);
    }
}
