import java.io.*;
import java.util.*;
public class Battle {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static List<Creature> army = new ArrayList<>();
    static void addPlayer() throws IOException {
        System.out.print("Name of next player, or quit > ");
        String n = br.readLine();
        if (n.equalsIgnoreCase("quit")) return;
        System.out.print("Choose species [b]alrog [c]yberdemon [e]lf [h]uman > ");
        String[] kinds = {"Balrog", "Cyberdemon", "Elf", "Human"};
        Creature c = new Creature();
        c.init(n, kinds["bceh".indexOf(br.readLine().toLowerCase())], 50, 12);
        army.add(c);
        System.out.println("Added " + c);
        addPlayer();
    }
    public static void main(String[] args) throws IOException {
        addPlayer();
        if (army.isEmpty()) return;
        System.out.println("Let the battle begin!!");
        System.out.println(army);
        Creature cur = army.get(0);
        while (army.size() != 1) {
            System.out.print("Current turn: " + cur.getName() + "\na = attack, p = pass, q = quit > ");
            String in = br.readLine().toLowerCase();
            if (in.equals("q")) { System.out.println("Game ended early, nobody wins"); return; }
            if (in.equals("a")) {
                Creature foe = null;
                while (foe == null) {
                    System.out.print("Opponents name > ");
                    String n = br.readLine();
                    for (Creature c : army) if (c.isNamed(n) && c != cur) foe = c;
                }
                int before = foe.getStrength();
                foe.Damage(cur.getDamage());
                System.out.println(cur.getName() + " hits " + foe.getName() + "! " + before + " -> " + foe.getStrength());
                if (foe.isDead()) { army.remove(foe); System.out.println(foe.getName() + " was eliminated"); }
                System.out.println(army);
            }
            cur = army.get((army.indexOf(cur) + 1) % army.size());
        }
        System.out.println("WINNER: " + army.get(0));
    }
}
