/*
* Project6.java
* COSC 1010 Homework 6, Target Practice Part II
* Authors: Partner A and Partner B
*/
import java.util.*;

public class Project6 {
    static Scanner in = new Scanner(System.in);
    static Target[] targets = new Target[5];
    static Cannon[] cannons = new Cannon[5];
    static int nt, nc, fired;

    public static void main(String[] args) {
        System.out.println("Projet 6 - Tir au canon, 2e partie");
        while (true) {
            System.out.print("Commande (add, fire, exit) ? ");
            String command = in.next();
            if (command.equals("add")) add();
            else if (command.equals("fire")) fire();
            else if (command.equals("exit")) quit();
            else System.out.println("Erreur : commande inconnue");
            status();
            if (nt > 0 && standing() == 0) {
                System.out.println("Toutes les cibles sont touchées. Gagné !");
                quit();
            }
            if (nc > 0 && ammo() == 0) {
                System.out.println("Plus de boulets. Perdu.");
                quit();
            }
        }
    }

    static void add() {
        System.out.print("Quoi donc (cannon, target) ? ");
        String what = in.next();
        if (what.equals("target")) {
            if (nt == 5) {
                System.out.println("Erreur : déjà 5 cibles");
                return;
            }
            System.out.println("1er coin de la cible :");
            Point a = new Point(ask("X ? "), ask("Y ? "));
            System.out.println("2e coin de la cible :");
            Point b = new Point(ask("X ? "), ask("Y ? "));
            Target t = new Target(a, b);
            System.out.println("Cible n°" + nt + " placée en " + t);
            targets[nt++] = t;
        } else if (what.equals("cannon")) {
            if (nc == 5) {
                System.out.println("Erreur : déjà 5 canons");
                return;
            }
            System.out.println("Position du canon n°" + nc + " :");
            Point at = new Point(ask("X ? "), ask("Y ? "));
            Cannon c = new Cannon(at, (int) ask("Combien de boulets ? "));
            System.out.println("Canon n°" + nc + " placé en " + c.pos + " avec " + c.shots + " boulets.");
            cannons[nc++] = c;
        } else System.out.println("Erreur : ajout impossible");
    }

    static void fire() {
        int n = (int) ask("Quel canon ? ");
        if (n < 0 || n >= nc) {
            System.out.println("Erreur : numéro de canon invalide");
            return;
        }
        Cannon c = cannons[n];
        if (c.shots <= 0) {
            System.out.println("Ce canon est vide.");
            return;
        }
        System.out.println("Le canon n°" + n + " va tirer.");
        double bearing = ask("Azimut ? ");
        double dec = ask("Élévation ? ");
        Point p = c.fire(bearing, dec);
        fired++;
        System.out.println("Le boulet tombe en " + p);
        int hits = 0;
        for (int i = 0; i < nt; i++) {
            Target t = targets[i];
            if (t.contains(p)) {
                System.out.println("Cible n°" + i + " touchée, bravo !");
                t.hit = true;
                hits++;
            }
        }
        if (hits == 0) System.out.println("Aucune cible touchée.");
    }

    static void status() {
        System.out.println("Canons :");
        for (int i = 0; i < nc; i++) System.out.println("  Canon n°" + i + " en " + cannons[i].pos + ", reste " + cannons[i].shots + " boulet(s)");
        System.out.println("Cibles :");
        for (int i = 0; i < nt; i++) System.out.println("  Cible n°" + i + " en " + targets[i] + (targets[i].hit ? " touchée" : " non touchée"));
    }

    static int standing() {
        int count = 0;
        for (int i = 0; i < nt; i++) if (!targets[i].hit) count++;
        return count;
    }

    static int ammo() {
        int sum = 0;
        for (int i = 0; i < nc; i++) sum += cannons[i].shots;
        return sum;
    }

    static double ask(String prompt) {
        System.out.print(prompt);
        return Double.parseDouble(in.next());
    }

    static void quit() {

        System.exit(0);
    }

}
