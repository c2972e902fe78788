import java.io.*;
import java.util.*;
class Creature {
    public String name = "", species = "";
    public int strength = 0, hitPoints = 0;
    public static int getDamage(Creature c) {
        int sum = 0, swings = c.species.equals("Balrog") ? 2 : 1;
        while (swings-- > 0) {
            int r = (int) Math.floor(Math.random() * c.hitPoints + 1);
            int luck = (int) (Math.random() * 100);
            if (luck >= 95 && (c.species.equals("Balrog") || c.species.equals("Cyber Demon"))) r += 50;
            if (luck >= 90 && c.species.equals("Elf")) r *= 2;
            sum += r;
        }
        return sum;
    }
}
public class Fantasy {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Vector<Creature> v = new Vector<>();
        System.out.println("Welcome to the Fantasy Game\n1.Add the game players\n2.Players play in turn until only one is left\nGood Luck!\nFirst, let's add some players");
        while (true) {
            System.out.print("Enter player's name('quit' when no more players):");
            Creature c = new Creature();
            c.name = br.readLine();
            if (c.name.equalsIgnoreCase("quit")) break;
            while (c.species.isEmpty()) {
                System.out.print(c.name + ",which species are you?\nb/B:Balrog\nc/C:Cyber Demon\ne/E:Elf\nh/H:Human\nSelect " + c.name + "'s species:");
                String s = br.readLine().toUpperCase();
                if (s.equals("B")) c.species = "Balrog";
                if (s.equals("C")) c.species = "Cyber Demon";
                if (s.equals("E")) c.species = "Elf";
                if (s.equals("H")) c.species = "Human";
            }
            c.strength = 100;
            c.hitPoints = 20;
            v.add(c);
        }
        System.out.println("The Players are ready! Let the Battle begin!");
        for (int i = 0; v.size() > 1; i = (i + 1) % v.size()) {
            System.out.println("Current Players:\nNAME|SPECIES|STRENGTH|HITPOINTS");
            for (Creature c : v) System.out.println(c.name + "|" + c.species + "|" + c.strength + "|" + c.hitPoints);
            Creature me = v.get(i);
            System.out.print(me.name + ",select one of the following options:\na/A:Attack an opponent\np/P:Pass(go to the next player)\nq/Q:Quit the game\n" + me.name + ",make your selection:");
            String s = br.readLine().toUpperCase();
            if (s.equals("Q")) { System.out.println(me.name + " quit the game."); v.remove(i--); }
            else if (s.equals("A")) {
                System.out.print("Which player are you attacking?");
                String w = br.readLine();
                int j = 0;
                while (j < v.size() && !v.get(j).name.equals(w)) j++;
                if (j == v.size() || j == i) { System.out.println("Invalid player"); i--; continue; }
                Creature o = v.get(j);
                o.strength -= Creature.getDamage(me);
                if (o.strength <= 0) {
                    o.strength = 0;
                    System.out.println("Sorry," + w + ",but you are dead.Thanks for playing!");
                    v.remove(j);
                    if (j < i) i--;
                } else System.out.println(w + " has " + o.strength + " strength left");
            } else if (!s.equals("P")) i--;
        }
        if (v.size() == 1) System.out.println(v.get(0).name + ",you are the only remaining player:You Won!\nThanks for playing!");
    }
}
